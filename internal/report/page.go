package report

import (
	"embed"
	"html/template"
	"io"
	"strings"

	"github.com/slate-infer/slate-infer/internal/human"
)

//go:embed page
var files embed.FS

// WriteHTML writes the page. html/template keeps all text as text.
func (r *Report) WriteHTML(w io.Writer) error {
	page, err := template.New("page.html").Funcs(helpers).Funcs(template.FuncMap{
		"browser":    func() browser { return newBrowser(r.only) },
		"confusions": func() confusionTable { return newConfusionTable(r.only) },
		"rewordings": func() []rewording { return rewordings(r.only.Suite, r.only.Manifest.Settings.Edits) },
		"boards":     func() []board { return newBoards(r.Leaderboard, r.entries) },
	}).ParseFS(files, "page/*.html")
	if err != nil {
		return err
	}
	return page.Execute(w, r)
}

var helpers = template.FuncMap{
	"style": style, "script": script,
	"percent": human.Percent, "plural": human.Plural, "number": human.Number, "p": human.P, "money": human.Money,
	"facts":   facts,
	"rounded": human.Rounded,
	"deref":   func(value *float64) float64 { return *value },
	"fromOne": func(i int) int { return i + 1 },

	"aliveChart": aliveChart, "failureChart": failureChart, "positionChart": positionChart,
	"reliabilityChart": reliabilityChart, "reviewChart": reviewChart, "retryChart": retryChart,
	"effortCharts": effortCharts, "tradeoffChart": tradeoffChart, "points": human.Points, "causes": causes,
}

func style() (template.CSS, error) {
	text, err := files.ReadFile("page/style.css")
	return template.CSS(text), err
}

// script joins some of the page's scripts, which share one scope.
func script(names ...string) (template.JS, error) {
	parts := []string{`"use strict";`}
	for _, name := range names {
		text, err := files.ReadFile("page/" + name + ".js")
		if err != nil {
			return "", err
		}
		parts = append(parts, string(text))
	}
	return template.JS(strings.Join(parts, "\n")), nil
}
