# The layout of Strands Decider v1. Use it with --head head.safetensors.
# Check the spacing, and any fixed sentence, against the model card.
format: 1
name: strands
chat_template: false
user: |
  <state>
  {state}
  </state>
  {split}<question type="choice">
  {question}
  <options>
  {options}
  </options>
  </question>
  <answer>
option: "{label}. {name} — {description}"
labels: numbers
