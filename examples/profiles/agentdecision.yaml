# The layout of AgentDecision. The system text and closing line here are ours:
# replace them with those on the model card, which the model was trained on.
format: 1
name: agentdecision
system: You pick one of the options given.
user: |
  STATE:
  {state}

  QUESTION:
  {question}

  OPTIONS:
  {options}

  Reply with one letter.
option: "{label}. {name} -- {description}"
