"""Turns text into tokens, with the checkpoint's own tokenizer and chat template."""

import re
import threading

from refusal import Refusal, gist
from transformers import AutoTokenizer


class Wording:
    def __init__(self, folder: str, template: str, fallback: str) -> None:
        """template replaces the tokenizer's own, and fallback serves where it has none."""
        try:
            self.tokenizer = AutoTokenizer.from_pretrained(folder, trust_remote_code=False)
        except Exception as error:
            raise Refusal(
                "transformers cannot load the tokenizer without running the checkpoint's own code, or cannot read it; "
                f"upgrade transformers, or save the tokenizer again. {gist(error)}"
            ) from error
        self.tokenizer.chat_template = template or self.tokenizer.chat_template or fallback
        self.lock = threading.Lock()  # a call changes the tokenizer's settings
        # Markup such as <think> is often not marked as special, but the template shows what it is for.
        markup = str(self.tokenizer.chat_template)
        self.control = {
            number: token.content
            for number, token in self.tokenizer.added_tokens_decoder.items()
            if token.special or (re.match(r"[^\w\s]", token.content) and token.content in markup)
        }

    def render(self, messages: list[dict[str, str]]) -> str:
        text: str = self.tokenizer.apply_chat_template(
            messages, tokenize=False, add_generation_prompt=True, enable_thinking=False, thinking=False
        )
        return text

    def encode(self, text: str, *, opens: bool = False, split_special: bool = False) -> list[int]:
        with self.lock:
            return list(self.tokenizer.encode(text, add_special_tokens=opens, split_special_tokens=split_special))

    def plain(self, text: str) -> list[int]:
        """Encode a user's text, in which nothing is a control token."""
        tokens = self.encode(text, split_special=True)
        spellings = [self.control[number] for number in self.control.keys() & tokens]
        if not spellings:
            return tokens
        inside = "|".join(f"(?<={re.escape(each[0])})(?={re.escape(each[1:])})" for each in spellings)
        return [token for piece in re.split(inside, text) for token in self.encode(piece, split_special=True)]

    def spell(self, token: int) -> str:
        with self.lock:
            return str(self.tokenizer.decode([token])) if token < len(self.tokenizer) else ""
