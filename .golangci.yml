version: "2"
linters:
  enable: [errorlint, misspell, nilerr, nolintlint, revive, unconvert]
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt]
