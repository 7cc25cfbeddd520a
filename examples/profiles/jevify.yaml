# The layout of Jevify. The system text and the words before the labels are ours:
# replace them with those on the model card, which the model was trained on.
format: 1
name: jevify
system: You pick one of the options given.
user: |
  State:
  {state}

  Question: {question}
  Options:
  {options}

  Reply with one of: {labels}
option: "{label}. {name} — {description}"
labels: capitals
prefill: "Answer:"
label_prefix: " "
