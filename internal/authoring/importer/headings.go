package importer

import (
	"regexp"
	"slices"
	"strings"
)

const stepWords = `step|schritt|étape|paso|passo|stap|шаг`

var (
	// A heading of only these words names a part of the task above it, and no task.
	requestWords = strings.Fields(`the a to of by what when use customer customer's user message request query trigger scenario
		situation overview summary description purpose goal context background problem issue anfrage anliegen beschreibung
		demande contexte solicitud descripción solicitação запрос 请求 场景 概要`)
	// A part that ends in one of these says what to do.
	answerWords = strings.Fields(`how do follow take step steps procedure instructions checklist process workflow resolution
		solution actions schritte vorgehen vorgehensweise ablauf lösung étapes procédure pasos procedimiento passos
		procedimento stappen шаги 步骤 操作步骤 处理步骤 流程 手順`)
	// The lists under these are no steps.
	remarkHeading = regexp.MustCompile(`(?i)^(prerequisites|preconditions|requirements|before you (start|begin)|notes|tips|` +
		`references|see also|voraussetzungen|hinweise|prérequis|requisitos( \w+)?|前提条件|注意事项)\PL*$`)
	stepHeading = regexp.MustCompile(`(?i)^(?:` + stepWords + `) (\d+(?:\.\d+)*)[a-z]?\b[\s:.)—–-]*`)
)

func headingWords(title string) []string {
	return strings.Fields(strings.TrimRight(strings.ToLower(title), ":：?"))
}

func isAnswerWord(word string) bool { return slices.Contains(answerWords, word) }

func namesAPart(title string) bool {
	words := headingWords(title)
	if len(words) > 2 && (words[1] == "a" || words[1] == "the") && !namesTheAnswer(title) {
		return false // an order, such as "Take a message"
	}
	return len(words) > 0 && !slices.ContainsFunc(words, func(word string) bool {
		return !slices.Contains(requestWords, word) && !isAnswerWord(word) && notInID.ReplaceAllString(word, "") != ""
	})
}

// namesTheAnswer is true of a part such as "Solution", whose prose would give the steps away in a request.
func namesTheAnswer(title string) bool {
	words := headingWords(title)
	return len(words) > 0 && words[0] != "when" && isAnswerWord(words[len(words)-1])
}

// stepNumber returns the number in a heading such as "Step 2.1: Pay", less any letter.
func stepNumber(title string) (number []int) {
	for digits := range strings.SplitSeq(stepHeading.FindStringSubmatch(title)[1], ".") {
		number = append(number, whole(digits))
	}
	return number
}
