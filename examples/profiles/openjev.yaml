# The layout of OpenJev. The closing line here is ours: replace it with the one
# on the model card, which the model was trained on.
format: 1
name: openjev
user: |
  State:
  {state}

  Question: {question}
  Options:
  {options}

  Reply with one letter.
option: "[{label}] {name}: {description}"
