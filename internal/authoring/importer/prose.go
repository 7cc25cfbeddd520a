package importer

import (
	"html"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

var (
	// A spec that was encoded twice has these for its line ends. One inside a path or after a quote is meant.
	escapedBreak = regexp.MustCompile(`(\\r)?\\n((\\r)?\\n|\\t)+|([.!?|] ?|: )(\\r)?\\n|` +
		`:\\n[ \d]|(\\r)?\\n([-*#|A-Z]|$)|(^| )\pL+ ?\\n\pL`)
	// These open what is said besides a tool's purpose.
	asideLabels = `notes?|n\.?b\.?|warning|important|caution|attention|tip|hint|info|beta|deprecated|disclaimer|see also|` +
		`usage( plans?)?|rate[- ]limit\w*|throttling|pricing|(required |oauth )?(scopes?|permissions?|roles?)( required)?|` +
		`auth(entication|orization)?|args|arguments|parameters|returns|responses?|errors?|examples?|danger|notice|heads up|costs?|` +
		`hinweis|achtung|wichtig|warnung|remarque|avertissement|nota|aviso|advertencia|importante|atención|atenção|attenzione|` +
		`let op|внимание|примечание|注意|警告|重要|提示|参数|返回`
	aside = regexp.MustCompile(`(?i)^⚠|^\PL*((` + asideLabels + `)(\s*[:：!]| [—–-] )|(please )?note that\b)`)
	// These sentences say who may use a tool, or for how long.
	terms = regexp.MustCompile(`(?i)^this \w+ (is|has been|will be) (deprecated|removed on|rate[- ]limited|(currently )?in beta|` +
		`only available)\b|^(please )?use .* instead\.$|^deprecated\.$`)
	requirement  = regexp.MustCompile(`(?i)^(this \w+ )?requires\b.*\b(scope|permission|role|plan)s?\.$`)
	asideHeading = regexp.MustCompile(`(?i)^#\PL*(` + asideLabels + `)\PL*$`)
	// Before a dash, these are more often what a tool works on, as in "Roles - List every role".
	informative = regexp.MustCompile(`(?i)^((returns|usage|info)\s*:|(returns|usage|notes|roles?|permissions?|scopes?|costs?|` +
		`pricing|auth\w*|parameters|responses|errors|examples) [—–-] )`)
	secondVerb     = regexp.MustCompile(` and (\pL{3,}s) \pL`)
	ownLabel       = regexp.MustCompile(`(?i)^(description|summary|overview|purpose)\s*:\s*`)
	paragraphBreak = regexp.MustCompile(`\n\s*\n`)
	sentenceEnd    = regexp.MustCompile(`[.!?] |[。！？]`)
	abbreviation   = regexp.MustCompile(`(?i)\b(e\.g|i\.e|etc|vs|inc|ltd|no|approx|incl|u\.s|mr|dr|st|\pL)$`)
	sectionStart   = regexp.MustCompile(`(?m)^\s*(Args|Arguments|Parameters|Returns|Examples?|Usage|参数|返回)\s*[:：]|` +
		`^\s*[:@](param|returns?)\b`)
)

// paragraphs returns a text's, without markup. Headings start with # and items with a bullet.
func paragraphs(text string) (found []string) {
	text = strings.ToValidUTF8(text[:min(len(text), 4000)], "")
	if strings.Contains(text, `\n`) {
		text = escapedBreak.ReplaceAllStringFunc(text, strings.NewReplacer(`\r`, "", `\n`, "\n", `\t`, " ").Replace)
	}
	if at := sectionStart.FindStringIndex(text); at != nil && at[0] > 0 {
		text = text[:at[0]]
	}
	for _, paragraph := range paragraphBreak.Split(html.UnescapeString(withoutMarkup(text)), -1) {
		paragraph = strings.Join(strings.Fields(paragraph), " ")
		if strings.ContainsFunc(paragraph, unicode.IsLetter) {
			found = append(found, paragraph)
		}
	}
	return found
}

func split(paragraph string) (found []string) {
	from := 0
	for _, at := range sentenceEnd.FindAllStringIndex(paragraph, -1) {
		next, _ := utf8.DecodeRuneInString(paragraph[at[1]:])
		if paragraph[at[0]] != '.' || !unicode.IsLower(next) && !abbreviation.MatchString(paragraph[max(from, at[0]-8):at[0]]) {
			found, from = append(found, strings.TrimSpace(paragraph[from:at[1]])), at[1]
		}
	}
	found = append(found, strings.TrimSpace(paragraph[from:]))
	return slices.DeleteFunc(found, func(sentence string) bool { return !strings.ContainsFunc(sentence, unicode.IsLetter) })
}

// sentences returns those of a description that may say what a tool does: no table, note or warning.
func sentences(text string) (found []string) {
	var spare []string // these are doubtful, and serve only where there is no other
	rest := paragraphs(text)
	for len(rest) > 0 {
		paragraph, list := ownLabel.ReplaceAllString(rest[0], ""), listAt(rest[1:])
		rest = rest[1:]
		switch {
		case len(found) == 0 && paragraph == "Returns:" && len(list) > 0:
			spare, rest = append(spare, paragraph+" "+strings.Join(list, "; ")), rest[len(list):]
			continue
		case asideHeading.MatchString(paragraph) || aside.MatchString(paragraph) && strings.HasSuffix(paragraph, ":"):
			if len(found) > 0 { // all that follows is under it
				return found
			}
			rest = rest[min(len(rest), max(1, len(list))):]
			continue
		case strings.HasPrefix(paragraph, "#") && !strings.Contains(paragraph, " "): // a heading of one word says nothing
			continue
		}
		own := split(strings.TrimLeft(paragraph, "#"+bullet))
		if i := slices.IndexFunc(own, aside.MatchString); i >= 0 {
			own, spare = own[:i], append(spare, slices.DeleteFunc(slices.Clone(own[i:]), isRemark)...)
		}
		for _, sentence := range own {
			if terms.MatchString(sentence) && saysMore(sentence) {
				spare = append(spare, sentence)
			}
		}
		own = slices.DeleteFunc(own, terms.MatchString)
		if len(found) == 0 && len(own) > 0 && requirement.MatchString(own[0]) { // it must not take the purpose's place
			own = own[1:]
		}
		found = append(found, own...)
		if last := len(found) - 1; len(own) > 0 && strings.TrimRight(found[last], ":：") != found[last] {
			found, rest = closeLeadIn(found, list), rest[len(list):]
		}
	}
	if len(found) == 0 {
		return spare
	}
	return found
}

// isRemark is true of an aside, but for one that says what a tool is for, which is better than nothing.
func isRemark(sentence string) bool {
	return aside.MatchString(sentence) && !informative.MatchString(sentence)
}

// saysMore is true of terms that go on to a purpose, as in "is only available to staff and lends a book".
func saysMore(terms string) bool {
	verb := secondVerb.FindStringSubmatch(terms)
	return verb != nil && verb[1] != "requires" && verb[1] != "needs"
}

// listAt returns the items that paragraphs start with.
func listAt(paragraphs []string) (list []string) {
	for _, paragraph := range paragraphs {
		item, isItem := strings.CutPrefix(paragraph, bullet)
		if !isItem {
			break
		}
		list = append(list, strings.TrimRight(item, ".,;"))
	}
	return list
}

var trailingClause = regexp.MustCompile(
	`(?i)(,|;| [—–-]| and| but)\s+([\pL']+ ){0,3}(fails?|errors?|throws?|only)( [\pL']+){0,6}:$`,
)

// closeLeadIn mends a last sentence that ends in a colon. It is dropped, unless there is no other.
func closeLeadIn(found, list []string) []string {
	last := len(found) - 1
	switch at := trailingClause.FindStringIndex(found[last]); {
	case at != nil:
		found[last] = found[last][:at[0]] + "."
	case last > 0:
		return found[:last]
	case list != nil:
		found[last] += " " + strings.Join(list, "; ") + "."
	default:
		found[last] = strings.TrimRight(found[last], ":：") + "."
	}
	return found
}
