"""Each family's real tokenizer, rebuilt from the vocabulary files that llama.cpp tests with."""

import sys
from dataclasses import dataclass
from pathlib import Path

from sentencepiece import sentencepiece_model_pb2
from tokenizers import AddedToken, Regex, Tokenizer, decoders, models, normalizers, pre_tokenizers, processors
from transformers import GemmaTokenizer, LlamaTokenizer, PreTrainedTokenizerBase, PreTrainedTokenizerFast
from transformers.convert_slow_tokenizer import generate_merges

CONTROL, USER_DEFINED = 3, 4

LLAMA3 = r"(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|\p{N}{1,3}| ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+"
QWEN2 = LLAMA3.replace("{1,3}", "")
QWEN35 = QWEN2.replace(r"]?\p{L}+", r"]?[\p{L}\p{M}]+").replace(r"[^\s\p{L}", r"[^\s\p{L}\p{M}")


@dataclass
class Vocabulary:
    tokens: list[str]
    kinds: list[int]
    merges: list[tuple[str, str]]
    scores: list[float]

    def ids(self) -> dict[str, int]:
        return {token: i for i, token in enumerate(self.tokens)}

    def of_kind(self, kind: int) -> list[str]:
        return [token for token, its in zip(self.tokens, self.kinds, strict=True) if its == kind]


def read(source: Path, name: str) -> Vocabulary:
    sys.path.insert(0, str(source / "gguf-py"))
    from gguf import GGUFReader

    fields = GGUFReader(source / "models" / f"ggml-vocab-{name}.gguf").fields
    parts = {key.removeprefix("tokenizer.ggml."): field.contents() for key, field in fields.items()}
    pairs = []
    for merge in parts.get("merges", []):
        space = merge.index(" ", 1)
        pairs.append((merge[:space], merge[space + 1 :]))
    return Vocabulary(parts["tokens"], parts["token_type"], pairs, parts.get("scores", []))


def byte_level(source: Path, name: str, pattern: str, eos: str, bos: str | None = None) -> PreTrainedTokenizerBase:
    """Llama 3 takes whole words and adds a BOS, where Qwen composes its text."""
    vocabulary = read(source, name)
    core = Tokenizer(models.BPE(vocabulary.ids(), vocabulary.merges, ignore_merges=bos is not None))
    core.pre_tokenizer = pre_tokenizers.Sequence(
        [pre_tokenizers.Split(Regex(pattern), "isolated"), pre_tokenizers.ByteLevel(add_prefix_space=False, use_regex=False)]
    )
    core.decoder = decoders.ByteLevel()
    core.add_special_tokens(vocabulary.of_kind(CONTROL))
    core.add_tokens([AddedToken(token, normalized=False) for token in vocabulary.of_kind(USER_DEFINED) if token.startswith("<")])
    if bos:
        core.post_processor = processors.TemplateProcessing(single=f"{bos} $A", special_tokens=[(bos, core.token_to_id(bos))])
    else:
        core.normalizer = normalizers.NFC()
    return PreTrainedTokenizerFast(tokenizer_object=core, bos_token=bos, eos_token=eos)


def gemma(source: Path) -> PreTrainedTokenizerBase:
    vocabulary = read(source, "gemma-4")
    controls = [token for token in vocabulary.of_kind(CONTROL) + vocabulary.of_kind(USER_DEFINED) if "|" in token]
    return GemmaTokenizer(vocab=vocabulary.ids(), merges=vocabulary.merges, extra_special_tokens=controls)


def sentence_piece(source: Path, folder: Path) -> PreTrainedTokenizerBase:
    """Write Llama 2's tokenizer.model into a folder, and return its tokenizer with merges in order of score, as published."""
    vocabulary, model = read(source, "llama-spm"), sentencepiece_model_pb2.ModelProto()
    for token, kind, score in zip(vocabulary.tokens, vocabulary.kinds, vocabulary.scores, strict=True):
        model.pieces.add(piece=token, type=kind, score=score)
    model.trainer_spec.model_type, model.trainer_spec.byte_fallback = model.trainer_spec.BPE, True
    model.normalizer_spec.name, model.normalizer_spec.remove_extra_whitespaces = "identity", False
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "tokenizer.model").write_bytes(model.SerializeToString())
    merges = generate_merges(vocabulary.ids(), list(zip(vocabulary.tokens, vocabulary.scores, strict=True)))
    return LlamaTokenizer(vocab=vocabulary.ids(), merges=merges, add_bos_token=True, add_eos_token=True, legacy=True)
