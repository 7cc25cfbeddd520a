"""Print the seconds that lm-evaluation-harness takes to score all 52 labels of each prompt on stdin.

    harness.py FOLDER             in process, as its `hf` model
    harness.py FOLDER URL NAME    through a server, as its `local-completions` model
"""

import json
import string
import sys
import time

from lm_eval.api.model import LM
from lm_eval.models.huggingface import HFLM
from lm_eval.models.openai_completions import LocalCompletionsAPI


def score(model: LM, prompts: list[str], labels: str) -> None:
    # The harness moves a prompt's last line feed into the label, so give it token ids.
    requests = [((prompt, label), model.tok_encode(prompt), model.tok_encode(label)) for prompt in prompts for label in labels]
    values = model._loglikelihood_tokens(requests, disable_tqdm=True)
    assert len(set(values)) > len(labels) // 2


def main(folder: str, url: str = "", name: str = "") -> None:
    if url:
        model = LocalCompletionsAPI(base_url=f"{url}/v1/completions", model=name, tokenizer=folder, max_length=4096, timeout=3600)
    else:
        model = HFLM(pretrained=folder, dtype="float32", device="cpu", batch_size=1)
    score(model, ["Warm up."], "A")
    prompts = [prompt["text"] for prompt in json.load(sys.stdin)]
    began = time.perf_counter()
    score(model, prompts, string.ascii_uppercase + string.ascii_lowercase)
    print(time.perf_counter() - began)


if __name__ == "__main__":
    main(*sys.argv[1:])
