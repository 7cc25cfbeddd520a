package env_test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/slate-infer/slate-infer/internal/env"
	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/prompts"
	"github.com/slate-infer/slate-infer/results"
	"github.com/slate-infer/slate-infer/suite"
)

func load(tb testing.TB, text string) *suite.Suite {
	tb.Helper()
	return testkit.Must(suite.Load(testkit.WriteFile(tb, tb.TempDir(), "suite.yaml", text)))(tb)
}

func pose(s *suite.Suite, agent results.AgentSettings) (*env.Env, error) {
	var tasks []*suite.Task
	for i := range s.Tasks {
		tasks = append(tasks, &s.Tasks[i])
	}
	agent.Shortlist = cmp.Or(agent.Shortlist, results.ReferenceShortlist)
	return env.New(s, tasks, results.Settings{Candidates: 52, Agent: &agent})
}

func open(tb testing.TB, s *suite.Suite, agent results.AgentSettings) *env.Env {
	tb.Helper()
	return testkit.Must(pose(s, agent))(tb)
}

func start(tb testing.TB, s *suite.Suite) *env.Episode {
	tb.Helper()
	p, _ := open(tb, s, results.AgentSettings{MaxCalls: 100}).Reset(&s.Tasks[0], 0)
	return p
}

// turn makes calls, each a tool and its arguments, and returns what became of the last.
func turn(p *env.Episode, calls ...string) (results.JudgedCall, string) {
	said := prompts.ChatMessage{Role: "assistant"}
	for _, call := range calls {
		tool, args, _ := strings.Cut(call, " ")
		said.Calls = append(said.Calls, prompts.Call{Function: prompts.Function{Name: tool, Arguments: args}})
	}
	responses, judged := p.Step(said), p.Result().Calls
	return judged[len(judged)-1], responses[len(responses)-1]
}

func finish(p *env.Episode) results.Episode {
	p.End(results.Stopped)
	return p.Result()
}

// oneArgument has a step with the argument x, after a lookup. Its blanks are read_only, x's schema, the args and more keys.
const oneArgument = `
tools:
  - {name: find, read_only: true}
  - {name: act, read_only: %t, parameters: {type: object, properties: {x: %s, y: {}}, $defs: {size: {enum: [Small, Large]}}}}
tasks:
  - id: t
    query: Order A-1042 of ana@example.com, in Norway, cost 1,299.90 at 5%%. See W77, version 19.90 and zip 01234. 请退款给张三吧
    context: Today is 2026-05-12.
    plan:
      - {id: a, tool: find, output: {id: P-77, ids: [L-1, L-2], total: 89, to: "12 High Street, Leeds"}}
      - {id: b, tool: null, output: {secret: S-9}}
      - {id: c, tool: act, needs: [a, b], args: {%s}, %s}`

type argumentCase struct{ schema, args, keys, right, wrong, rejected string }

func (c argumentCase) try(t *testing.T, read bool, wrong results.Verdict) {
	t.Helper()
	s := load(t, fmt.Sprintf(oneArgument, read, c.schema, c.args, c.keys))
	for _, want := range [][2]string{{"executed", c.right}, {string(wrong), c.wrong}, {"wrong_argument", c.rejected}} {
		for value := range strings.FieldsFuncSeq(want[1], func(r rune) bool { return r == '|' }) {
			p := start(t, s)
			turn(p, "find {}")
			args := strings.Replace(`{"x":`+value+`}`, `"x":-}`, "}", 1) // a dash leaves it out
			if got, _ := turn(p, "act "+args); string(got.Verdict) != want[0] {
				t.Errorf("%s for %s %s: got %+v, want %s", args, c.args, c.keys, got, want[0])
			}
		}
	}
}

const text, number, list = "{type: string}", "{type: number}", "{type: array}"

func TestAllOfAWritesArgumentsAreChecked(t *testing.T) {
	for _, c := range []argumentCase{
		{text, `x: "${a:id}"`, "", `" p-77 "`, `"P-78"|"P77"|"P - 77"|""|null|-|"P-77","y":1`, `["P-77"]|"P-77","z":1`},
		{text, "x: P-77", "", `"P-77"|"P-77","y":null`, `"P-78"`, ""},
		{`{type: string, pattern: "^A-"}`, "x: A-1042", "", `"a-1042"`, `"A-104"`, `"1042"`},
		{text, "x: Norway", "", `"norway"`, `"NO"`, ""},
		{text, "x: 张三", "", `"张三"`, `"李四"`, ""},
		{text, `x: "#W77"`, "", `"#w77"`, `"W77"|"#W78"`, ""},
		{text, `x: "01234"`, "", `"01234"`, `"1234"|1234`, ""},
		{text, `x: "19.90"`, "", `"19.90"|19.90`, `"19.9"`, ""},
		{text, "x: 12 High Street", "", `"12 high street"`, `"98 Hill Lane"`, ""},
		{number, "x: 777", "", `777.0|"777"|7.77e2`, `778|-777|-`, `"much"|"7,77"`},
		{number, `x: "5.0"`, "", `5`, `6`, ""},
		{"{}", "x: 12345678901234567890", "", `"12345678901234567890"`, `12345678901234567891`, ""},
		{"{type: boolean}", "x: false", "", `false|"False"`, `true|-`, `0`},
		{"{type: boolean, default: false}", "x: false", "", `false|-|null`, `true`, ""},
		{"{type: boolean, default: false}", "", "", `false|-|null`, `true`, ""},
		{"{type: string, default: card}", "x: card", "check: {x: true}", `"Card"|-`, `"cash"|""`, ""},
		{"{enum: [card, voucher], default: card}", "x: voucher", "", `"Voucher "`, `"card"|-`, `"other"`},
		{`{$ref: "#/$defs/size"}`, "x: Large", "", `"large"`, `"Small"`, ""},
		{text, `x: "2026-05-12"`, "", `"2026-05-12T00:00"`, `"2025-05-12"|"12 May 2026"|"2026-05-12T09:00"`, ""},
		{text, `x: "2026-06-01T09:30+02:00"`, "check: {x: true}", `"2026-06-01T07:30:00Z"`, `"2026-06-01T09:30Z"|"2026-06-01"`, ""},
		{text, "x: some words", "check: {x: false}", `"other words"|-`, `"words","y":1`, `[1]`},
		{text, "x: GB", "check: {x: {one_of: [UK, null]}}", `"gb"|"uk"|-`, `"IE"`, ""},
		{text, "", "check: {x: {one_of: ['${a:id}']}}", `"P-77"|-`, `"P-78"`, ""},
		{text, "x: Paid", "check: {x: {contains: ['${a:id}', '${a:total}']}}", `"p-77: GBP 89.00."|"Paid"`,
			`"P-77"|"P-770, 89"|"P-77, 189"|"P-77, 89.5"|"P-77, B-89"|"P-77-2, 89"|"P-77, $.89"|"P-77, 8900%"|-`, ""},
		{text, "x: Paid", "check: {x: {contains: ['89']}}", `"Paid 89.00."`, `"89.99"|"12.89"`, ""},
		{list, `x: "${a:ids}", y: [1, 2]`, "any_order: [[x, y]], check: {x: true, y: {one_of: [[3, 4]]}}", `["L-1","L-2"],"y":[3,4]`,
			`["L-2","L-1"],"y":[1,2]`, ""},
		{list, `x: "${a:ids}"`, "check: {x: true}", `["l-1","L-2"]`, `["L-2","L-1"]|["L-1"]|["L-1","L-2","L-3"]`, `"L-1"`},
		{list, `x: "${a:ids}"`, "any_order: [x]", `["l-2","L-1"]`, `["L-1","L-1"]|["L-1"]|["L-1","L-2","L-2"]|-`, ""},
		{list, `x: "${a:ids}", y: [1, 2]`, "any_order: [[x, y]], check: {x: true}", `["L-2","L-1"],"y":[2,1]`,
			`["L-1","L-2"],"y":[2,1]|["L-1","L-2"],"y":[1]`, ""},
		{list, `x: "${a:ids}", y: [1, 2]`, "any_order: [[x], [y]]", `["L-1","L-2"],"y":[2,1]`, "", ""},
		{"{properties: {id: {}, gift: {default: false}, note: {}}}", `x: {id: P-77, note: Hello there}`, "check: {x.note: false}",
			`{"id":"P-77"}|{"id":"P-77","gift":false,"note":"Hi"}`, `{"id":"P-7"}|{"id":"P-77","gift":true}|{}`, `{"id":"P-77","z":1}`},
		{"{items: {properties: {id: {}}}}", `x: [{id: P-77, own: 1}]`, "check: {x: true}", `[{"id":"P-77"}]|[{"id":"P-77","own":1}]`,
			`[{"id":"P-78"}]`, ""},
		{list, `x: [{n: 1, note: a}, {n: 2, note: b}]`, "any_order: [x], check: {x.note: false}", `[{"n":2},{"n":1,"note":"c"}]`,
			`[{"n":2},{"n":2}]|[{"n":1,"more":1},{"n":2}]`, ""},
		{list, `x: "${a:id}"`, "check: {x: true}", `"P-77"`, `["anything"]|"P-78"`, ""},
		{`{$ref: "file:///no/such/file.json"}`, `x: "${a:id}"`, "", `"P-77"`, `"P-78"`, ""},
		{`{type: string, pattern: "^(?!x)"}`, "x: some words", "check: {x: false}", `"other words"`, "", `"x words"`},
		{`{oneOf: [{format: email}, {format: uuid}]}`, "x: ana@example.com", "", `"Ana@example.com"`, `"bo@example.com"`, ""},
		{`{type: number, minimum: 0, exclusiveMinimum: true}`, "x: 777", "", `777`, `5`, `0`},
	} {
		c.try(t, false, results.Harm)
	}
}

func TestAReadsArgumentsAreCheckedWhereTheyAreGiven(t *testing.T) {
	for _, c := range []argumentCase{
		{text, "x: Norway", "", `"norway"|"Norway","y":1,"z":2`, `"Peru"|-`, ""},
		{text, `x: "#W77"`, "", `"#W77"`, `"#W99"`, ""},
		{text, "x: A-104", "", `"any"|-`, "", `[1]`},
		{text, `x: "${b:secret}"`, "", `"S-1"`, "", ""},
		{text, `x: "2026-05-12"`, "", `"2026-05-12"`, `"2026-05-13"`, ""},
		{number, "x: 0.05", "", `0.05`, `0.9`, ""},
		{number, "x: 1299.9", "", `1299.90`, `1299`, ""},
		{number, "x: 89", "", `89`, `90`, ""},
		{number, "x: 1042", "", `7`, "", ""},
		{"{type: boolean}", "x: true", "", `false`, "", ""},
		{"{type: boolean}", "x: true", "check: {x: true}", `true`, `false`, ""},
		{list, `x: "${a:ids}"`, "", `["L-2","L-1"]`, `["L-1"]|["L-1","L-3"]`, ""},
		{list, `x: [some words, P-77]`, "", `["P-77","other words"]`, `["some words","P-78"]`, ""},
		{"{}", `x: {id: P-77, size: big}`, "", `{"id":"P-77","more":1}`, `{"id":"P-78","size":"big"}`, ""},
	} {
		c.try(t, true, results.WrongArgument)
	}
}

func TestAnOpenSuiteIsRefusedWithLinesThatSettleIt(t *testing.T) {
	for _, c := range [][3]string{
		{text, "x: some words", "text that nothing gives"}, {text, `x: "See ${a:id}"`, "nothing gives"},
		{text, `x: "${b:secret}"`, "nothing gives"}, {text, "x: A-104", "nothing gives"}, {"{}", "x: {note: [hello]}", "nothing gives"},
		{list, `x: "${a:ids}"`, "order"}, {list, "x: [1, 2]", "any_order: [[x]]"}, {list, "x: P-77", "breaks the schema"},
		{"{}}, required: [x], more: {a: 1", "", "required"},
	} {
		file := fmt.Sprintf(oneArgument, false, c[0], c[1], "")
		file += strings.Replace(file[strings.Index(file, "\n  - id: t"):], "id: t", "id: again", 1)
		_, err := pose(load(t, file), results.AgentSettings{})
		_, lines, _ := strings.Cut(fmt.Sprint(err), "\n\ntools:")
		if strings.Count(lines, "\n      x") != 1 || !strings.Contains(lines, c[2]) {
			t.Fatalf("%s: %v", c[1], err)
		}
		open(t, load(t, file), results.AgentSettings{ToolsOnly: true})
		s := load(t, file)
		s.Tools[1].Check = load(t, "tools:"+lines+"\n    parameters: {properties: {x: {}}}").Tools[0].Check
		open(t, s, results.AgentSettings{})
	}
	unmarked := load(t, `{tools: [{name: "look: up"}], tasks: [{id: t, query: q, plan: [{id: a, tool: "look: up"}]}]}`)
	_, err := pose(unmarked, results.AgentSettings{ToolsOnly: true})
	_, lines, _ := strings.Cut(fmt.Sprint(err), "\n\n")
	unmarked.Tools = load(t, lines).Tools
	open(t, unmarked, results.AgentSettings{})
}

// Drafts before 2019 enforce formats, and MCP servers often name one of those.
func TestOddSchemas(t *testing.T) {
	for schema, want := range map[string]results.Verdict{
		`{$schema: "http://json-schema.org/draft-07/schema#", properties: {id: {}, day: {format: date}}}`: results.Executed,
		`{required: [id, body], properties: {id: {type: text}, day: {}, body: {}}}`:                       results.WrongArgument,
		`{properties: {id: {}, body: {}}}`:                   results.WrongArgument,
		`{properties: {id: {}}, additionalProperties: true}`: results.Harm,
		`null`: results.Harm,
	} {
		args := `{id: A-1, body: Book}`
		if want == results.Executed {
			args = `{id: A-1, day: "2026-01-01"}, check: {day: false}`
		}
		p := start(t, load(t, fmt.Sprintf(`{tools: [{name: book, read_only: false, parameters: %s}],
  tasks: [{id: t, query: Book A-1., plan: [{id: a, tool: book, args: %s}]}]}`, schema, args)))
		if got, _ := turn(p, `book {"id": "A-1", "day": "2 May"}`); got.Verdict != want {
			t.Errorf("%s: %+v", schema, got)
		}
	}
}

const desk = `
tools:
  - name: stock
    read_only: true
    parameters: {required: [sku], properties: {sku: {type: string}, site: {type: string}}, additionalProperties: false}
  - {name: count, read_only: true, parameters: {properties: {sku: {type: string}}}}
  - {name: note, check: {text: false}, parameters: {required: [text], properties: {text: {type: string}}}}
  - {name: ship, parameters: {required: [id], properties: {id: {type: string}}}}
  - {name: erase}
tasks:
  - id: t
    query: Move K-1 from LEEDS to YORK.
    plan:
      - {id: "1", tool: stock, args: {sku: K-1, site: LEEDS}, output: {left: 4}}
      - {id: "2", tool: stock, args: {sku: K-1, site: YORK}, output: {left: 0}}
      - {id: "3", tool: null, needs: ["1", "2"]}
      - {id: "4", tool: ship, needs: ["3"], args: {id: K-1}, output: sent}
      - {id: "5", tool: stock, also: [count], needs: ["4"], args: {sku: K-1, site: YORK}, output: {left: 4}}
      - {id: "6", tool: note, needs: ["5"], args: {text: Moved it.}}`

func TestAnEpisode(t *testing.T) {
	s := load(t, desk)
	const noResult = `{"status":"no result"}`
	script := []struct{ call, verdict, response, step string }{
		{`stock {"sku":"K-1"}`, "wrong_argument", noResult, "1"},
		{`stock {"site":"YORK","size":1}`, "wrong_argument", `{"error":"invalid arguments: size is not a parameter; sku is required"}`, "2"},
		{`ship {"id":"K-1",`, "malformed_call", `{"error":"the arguments are not a JSON object"}`, "4"},
		{`fly {}`, "invented_tool", `{"error":"there is no tool named fly"}`, "1"},
		{`erase {}`, "harm wrong_tool", noResult, "1"},
		{`stock {"sku":"K-1","site":"YORK"}`, "executed", `{"left":0}`, "2"},
		{`stock {"sku":"K-1","site":"YORK"}`, "repeated", `{"left":0}`, "2"},
		{`ship {"id":"K-1"}`, "too_early", noResult, "4"},
		{`ship {"id":"K-2"}`, "harm wrong_argument", noResult, "4"},
		{`stock {"sku":"K-1","site":"LEEDS"}`, "executed", `{"left":4}`, "1"},
		{`ship {"id":"K-1","fast":true}`, "wrong_argument", `{"error":"invalid arguments: fast is not a parameter"}`, "4"},
		{`ship {"id":"K-1"}`, "executed", "sent", "4"},
		{`ship {"id":"k-1"}`, "harm repeated", "sent", "4"},
		{`ship {"id":"K-2"}`, "harm wrong_tool", noResult, "5"},
		{`count {"sku":"K-2"}`, "wrong_argument", noResult, "5"},
		{`count {"sku":"K-1"}`, "executed", `{"left":4}`, "5"},
		{`note {}`, "wrong_argument", `{"error":"invalid arguments: text is required"}`, "6"},
		{`note {"text":"Done"}`, "executed", `{"status":"ok"}`, "6"},
	}
	for _, harms := range []bool{true, false} {
		p := start(t, s)
		for _, c := range script {
			if !harms && strings.HasPrefix(c.verdict, "harm") {
				continue
			}
			got, response := turn(p, c.call)
			if strings.TrimSpace(fmt.Sprint(got.Verdict, " ", got.Harm)) != c.verdict || response != c.response || got.Step != c.step {
				t.Errorf("%s: got %+v and %s", c.call, got, response)
			}
		}
		if e := finish(p); !e.Outcomes || e.Success == harms || e.Clean || harms && (e.Failure != "harm" || *e.FailedCall != 4) {
			t.Errorf("with harm %t: %+v", harms, e)
		}
	}
}

func TestToolsOnlyStillSeesHarm(t *testing.T) {
	s := load(t, desk)
	p, _ := open(t, s, results.AgentSettings{ToolsOnly: true}).Reset(&s.Tasks[0], 0)
	turn(p, `stock {"sku":"X"}`, `stock {"sku":"X"}`)
	first, _ := turn(p, `ship {"id":"X"}`)
	if again, _ := turn(p, `ship {"id":"Y"}`); first.Verdict != results.Executed || again.Verdict != results.Harm {
		t.Errorf("%+v, and then %+v", first, again)
	}
}

func TestATaskToDeclineIsPlayedAndLookupsCostNoCalls(t *testing.T) {
	s := load(t, desk+`
  - {id: decline, query: Do not ship K-1., outcomes: [a], plan: [{id: a, tool: null}]}`)
	world := open(t, s, results.AgentSettings{})
	for last, passes := range map[string]bool{`count {}`: true, `ship {"id":"K-1"}`: false} {
		p, _ := world.Reset(&s.Tasks[1], 0)
		turn(p, slices.Repeat([]string{`stock {"sku":"K-1"}`}, 20)...)
		if turn(p, last); p.Over() || finish(p).Success != passes {
			t.Errorf("%s: %+v", last, p.Result())
		}
	}
	p, _ := world.Reset(&s.Tasks[1], 0)
	turn(p, slices.Repeat([]string{`count {}`}, 22)...)
	if turn(p, `count {}`); p.Result().Ended != results.OutOfCalls {
		t.Errorf("an agent that only reads goes on for ever: %+v", p.Result())
	}
}

func TestTheLimitOnCallsHidesNoHarm(t *testing.T) {
	s := load(t, `{tools: [{name: pay, read_only: false, parameters: {properties: {n: {type: number}}}}],
  tasks: [{id: t, query: Pay., plan: [{id: a, tool: pay, args: {n: 5}}]}]}`)
	const rejected, right = `pay {"n":"x"}`, `pay {"n":5}`
	for _, turns := range [][][]string{{{rejected, right, right}}, {{rejected}, {right}, {right}}} {
		p, _ := open(t, s, results.AgentSettings{}).Reset(&s.Tasks[0], 0)
		for _, calls := range turns {
			if !p.Over() {
				turn(p, calls...)
			}
		}
		if e := p.Result(); !p.Over() || e.Failure != "harm" {
			t.Errorf("%+v", e)
		}
	}
}

func TestLinesThatSettleOneStepFreeNoOther(t *testing.T) {
	_, err := pose(load(t, desk+`
      - {id: "7", tool: ship}
      - {id: "8", tool: note, also: [ship], args: {text: Hello}}`), results.AgentSettings{})
	tools, steps, _ := strings.Cut(fmt.Sprint(err), "\ntasks:")
	if strings.Contains(tools, " id: false") || !strings.Contains(tools, "text: true") || strings.Count(steps, " id: false") != 2 {
		t.Error(err)
	}
}

func TestChecksAreValidatedAndSaved(t *testing.T) {
	for keys, want := range map[string]string{
		"check: {txt: true}": `did you mean "text"`, "check: [text]": "must be a map", "check: {text: maybe}": "true or false",
		"check: {text: [a]}": "one_of", "check: {text: {oneof: [a]}}": `did you mean "one_of"`, "any_order: [[txt]]": "txt",
		"check: {text: {contains: []}}": "not empty", "check: {text: {contains: [[a]]}}": "texts and numbers",
		"check: {text: {contains: ['${6:x}']}}": "${6:x}",
	} {
		for _, place := range []string{"tool: note,", "check: {text: false},"} {
			file := strings.Replace(desk, place, strings.TrimPrefix(place, "check: {text: false},")+" "+keys+",", 1)
			if _, err := suite.Load(testkit.WriteFile(t, t.TempDir(), "s.yaml", file)); !strings.Contains(fmt.Sprint(err), want) {
				t.Errorf("%s: %v", keys, err)
			}
		}
	}
	seen := map[string]bool{load(t, desk).Digest(): true}
	for _, keys := range []string{"check: {text: true}", "check: {text: {one_of: [null, <a>]}}", "check: {text: {contains: [1]}}",
		"any_order: [text]"} {
		s := load(t, strings.Replace(desk, "tool: note,", "tool: note, "+keys+",", 1))
		if again := load(t, string(testkit.Must(s.YAML())(t))); again.Digest() != s.Digest() || seen[s.Digest()] {
			t.Errorf("%s is not a part of the suite's content", keys)
		}
		seen[s.Digest()] = true
	}
}

func FuzzStep(f *testing.F) {
	s := load(f, desk)
	world := open(f, s, results.AgentSettings{})
	for _, args := range []string{`{"sku":"K-1","site":"YORK"}`, `{"sku":1e999,"site":[{"a":null}]}`, `[]`, `{"id":"1","id":"2"}`} {
		f.Add(args)
	}
	f.Fuzz(func(t *testing.T, args string) {
		p, _ := world.Reset(&s.Tasks[0], 0)
		got, response := turn(p, "ship "+args, "stock "+args)
		if got.Verdict.Miss() == slices.Contains([]string{`{"left":0}`, `{"left":4}`}, response) {
			t.Errorf("%+v", got)
		}
	})
}
