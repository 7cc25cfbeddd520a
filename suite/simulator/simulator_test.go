package simulator_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/slate-infer/slate-infer/internal/testkit"
	"github.com/slate-infer/slate-infer/suite"
	"github.com/slate-infer/slate-infer/suite/simulator"
)

func load(t *testing.T, text string) *suite.Suite {
	t.Helper()
	return testkit.Must(suite.Load(testkit.WriteFile(t, t.TempDir(), "suite.yaml", text)))(t)
}

func start(s *suite.Suite) *simulator.Game { return simulator.New(s).Start(&s.Tasks[0]) }

// Each case gives one required argument, x, to a step that follows a lookup.
func TestArguments(t *testing.T) {
	const file = `
tools: [{name: find}, {name: act, parameters: {type: object, required: [x], properties: {x: %s}, $defs: {size: {enum: [Small, Large]}}}}]
tasks:
  - id: t
    query: >-
      Help us. Order A-1042 of ana@example.com, at M1 2PB in Norway, cost 1,299.90 on 12 May. Send two by 2026-06-01T09:30+02:00
      or 3 July 2027 to account 12345678901234567890, zip 01234, and see report.pdf.
      Text +447700900123 about parcels 101,102 and the repo billing-service on 25/08/2026 at 2 pm, or 12-14 October at 09:15.
      请在3天内退款 Ring +44 20 7946 0958 about 19,90 EUR or GBP39, from June 5 to 8.
    plan:
      - {id: a, tool: find, output: {id: P-77, ids: [L-1, L-2], pattern: self referral,
          at: "2026-03-04T10:00:00Z", why: The pump hums but no water flows, to: "12 High Street, Leeds LS1 4AB"}}
      - {id: b, tool: null, output: {secret: S-9}}
      - {id: c, tool: act, needs: [a, b], args: {x: %s}, check: {%s}}`
	const text, number, list = "{type: string}", "{type: number}", "{type: array}"
	for _, c := range []struct{ schema, reference, check, right, wrong string }{
		{text, `"${a:id}"`, "", `"p-77"|" P - 77 "|"Ｐ-77"`, `"P-78"|"P77"|""|null|["P-77"]`},
		{text, "P-77", "", `"P-77"`, `"P-78"`},
		{`{type: string, pattern: "^A-"}`, "A-1042", "", `"a-1042"`, `"A-104"|"1042"`},
		{text, "A-104", "", `"any"`, `[1]`},
		{text, "ana@example.com", "", `"Ana@Example.com"`, `"ana@example.org"`},
		{text, "M1 2PB", "", `"m12pb"`, `"M1 2PD"`},
		{text, "report.pdf", "", `"REPORT.pdf"`, `"report"`},
		{text, `"01234"`, "", `"01234"`, `"1234"|1234`},
		{text, `"12345678901234567890"`, "", `12345678901234567890`, `"12345678901234567891"`},
		{number, "1299.9", "", `1299.90|"1299.90"|"1,299.9"|1.2999e3`, `1299|"much"|-1299.9`},
		{"{type: integer}", "2", "", `2|2.0|"2"`, `3|2.5`},
		{"{type: integer}", "12", "", `99`, `"twelve"`},
		{text, `"2026-05-12"`, "", `"2026-05-12"|"2024-05-12"|"May 12th"|"2026-05-12T23:59:59Z"`,
			`"2026-12-05"|"2026-05-13"|"soon"`},
		{text, `"2027-07-03"`, "", `"2027/7/3"|"3 July 2027"`, `"2026-07-03"|"03/07/2027"`},
		{text, `"2026-06-01T09:30+02:00"`, "", `"2026-06-01T07:30:00Z"|"2026-06-01 09:30"`, `"2026-06-01T09:30Z"|"2026-06-01"`},
		{text, `"${a:at}"`, "", `"2026-03-04T10:00"|"2026-03-04T11:00:00.000+01:00"`, `"2026-03-04T10:01"|"2025-03-04T10:00"`},
		{text, `"2026-09-09"`, "", `"2020-01-01"`, ``},
		{"{enum: [refund, repair]}", "repair", "", `"Repair "`, `"refund"|"other"`},
		{`{$ref: "#/$defs/size"}`, "Large", "", `"large"`, `"Small"`},
		{list, `"${a:ids}"`, "", `["l-2","L-1"]`, `["L-1"]|["L-1","L-2","L-3"]|["L-1","L-1"]|"L-1"`},
		{list, `["${a:id}", some words]`, "", `["other words","P-77"]`, `["some words"]`},
		{"{type: object, required: [id], properties: {id: {}, zip: {}}}", `{id: "${a:id}", zip: "01234", own: A-1042}`, "",
			`{"id":"P-77"}|{"id":"P-77","own":1}`, `{"id":"P-7"}|{"id":"P-77","zip":"9"}|{}`},
		{text, `"${a:pattern}"`, "", `"Self_referral"`, `"fraud"`},
		{text, `"+447700900123"`, "", `"+44 7700 900123"`, `"+447700900124"`},
		{number, "102", "", `102`, `7`},
		{text, "billing-service", "", `"Billing-Service"`, `"frontend"`},
		{text, `"25/08/2026"`, "", `"2026-08-25"|"25/08/2026"`, `"2026-08-26"`},
		{text, `"2026-08-25T14:00:00"`, "", `"2026-08-25T14:00Z"`, `"2026-08-25T03:00:00"`},
		{text, `"2026-10-12"`, "", `"2025-10-12"`, `"1999-01-01"|"12/10/2026"`},
		{text, `"09:15"`, "", `"9:15"|"09:15:00"`, `"21:15"`},
		{text, "Norway", "", `"NO"`, ``},
		{text, "US", "", `"United States"`, ``},
		{text, "请在3天内退款", "", `"三天内退款"`, ``},
		{text, `"${a:why}"`, "", `"It hums"`, ``},
		{text, `"See ${a:id}"`, "", `"Anything"`, `null`},
		{text, `"${b:secret}"`, "", `"S-1"`, ``},
		{list, `"${a:id}"`, "", `"P-77"|["anything"]`, ``},
		{`{$ref: "file:///no/such/file.json"}`, `"${a:id}"`, "", `"P-77"`, `"P-78"`},
		{text, `"${a:to}"`, "", `"12 high street, leeds LS1 4AB"`, `"nowhere"`},
		{text, `"+442079460958"`, "", `"+44 20-7946-0958"`, `"+442079460959"`},
		{number, "19.9", "", `19.90`, `20`},
		{number, "39", "", `39`, `40`},
		{text, `"2026-06-08"`, "", `"8 June"`, `"2026-06-20"`},
		{"{enum: [store_credit, cash]}", "store_credit", "", `"Store credit"|"store-credit"`, `"credit"`},
		{list, `[A-1042, B-2]`, "", `["A-1042"]|["X-1","A-1042"]`, `["A-1042","X-1","X-2"]`},
		{"{items: {properties: {sku: {}}}}", `[{sku: A-1042}]`, "", `[{"sku":"A-1042"}]`, `[{}]|[{"product":"Z-9"}]`},
		{"{additionalProperties: {type: string}}", `{to: ana@example.com}`, "", `{"to":"ana@example.com"}`, `{"to":"bo@example.com"}`},
		{`{type: string, pattern: "^(?!x)"}`, "some words", "", `"other words"`, `[1]|"x words"`},
		{`{oneOf: [{pattern: "^(?=A)"}, {pattern: "^(?=Z)"}]}`, "A-1042", "", `"A-1042"`, `"Z-9"`},
		{`{oneOf: [{format: email}, {format: uuid}]}`, "ana@example.com", "", `"Ana@example.com"`, `"bo@example.com"`},
		{`{anyOf: [{type: number}, {oneOf: [{type: string}, {minLength: 1}]}]}`, "some words", "", `"other words"`, ``},
		{list, `"${a:ids}"`, "x: true", `["l-1","L-2"]`, `["L-2","L-1"]`},
		{`{type: string, format: uuid, minimum: 0, exclusiveMinimum: true}`, "A-1042", "", `"A-1042"`, `"Z-9"`},
		{`{type: number, minimum: 0, exclusiveMinimum: true}`, "777", "", `5`, `0|"much"`},
		{text, "Norway", "x: true", `"norway"`, `"NO"`},
		{text, `"${a:id}"`, "x: false", `"P-78"`, ``},
	} {
		s := load(t, fmt.Sprintf(file, c.schema, c.reference, c.check))
		for verdict, values := range map[simulator.Verdict]string{simulator.Executed: c.right, simulator.WrongArgument: c.wrong} {
			for value := range strings.FieldsFuncSeq(values, func(r rune) bool { return r == '|' }) {
				game := start(s)
				game.Turn(simulator.Call{Tool: "find", Args: "{}"})
				if got := game.Turn(simulator.Call{Tool: "act", Args: `{"x":` + value + `}`})[0]; got.Verdict != verdict {
					t.Errorf("%s for %s: got %+v, want %s", value, c.reference, got, verdict)
				}
			}
		}
	}
}

func TestOrdinaryWordsAreCheckedOnlyWhereTheyMustBeCopied(t *testing.T) {
	const file = `
tools: [{name: find}, {name: open, parameters: {properties: {case_type: %s}}}]
tasks:
  - id: t
    query: Look into it.
    plan:
      - {id: a, tool: find, output: {pattern: self-referral, case_type: self-referral, code: SR-1}}
      - {id: b, tool: open, needs: a, args: {case_type: "${a:%s}"}}`
	for c, checked := range map[[2]string]bool{
		{"{}", "pattern"}: false, {"{}", "case_type"}: true, {"{}", "code"}: true,
		{"{enum: [self-referral, abuse]}", "pattern"}: true,
	} {
		game := start(load(t, fmt.Sprintf(file, c[0], c[1])))
		game.Turn(simulator.Call{Tool: "find", Args: "{}"})
		if got := game.Turn(simulator.Call{Tool: "open", Args: `{"case_type": "abuse"}`})[0]; got.Verdict.Miss() != checked {
			t.Errorf("%v: %+v", c, got)
		}
	}
}

func TestAnOptionalRangeMayBeWider(t *testing.T) {
	s := load(t, `
tools: [{name: list, parameters: {properties: {limit: {}, from_date: {}, to_date: {}, start_date: {}}}}]
tasks:
  - id: t
    query: It happened on 17 February, 10 times.
    plan: [{id: a, tool: list, args: {limit: 10, from_date: "2026-02-17", to_date: "2026-02-17", start_date: "2026-02-17"}}]`)
	for args, miss := range map[string]bool{
		`{}`: false, `{"limit": 50}`: false, `{"from_date": "2026-02-16", "to_date": "2026-03-01"}`: false,
		`{"from_date": "2026-02-18"}`: true, `{"to_date": "2026-02-16"}`: true, `{"start_date": "2026-02-16"}`: true,
	} {
		if got := start(s).Turn(simulator.Call{Tool: "list", Args: args})[0]; got.Verdict.Miss() != miss {
			t.Errorf("%s: %+v", args, got)
		}
	}
}

func TestARangeIsWiderByItsYearAndOnlyInASearch(t *testing.T) {
	const file = `
tools: [{name: %s, parameters: {properties: {from_date: {}, ids: {}}}}]
tasks:
  - {id: t, query: 'Parcels 101 and 202, on %s.', plan: [{id: a, tool: %[1]s, args: {from_date: "2026-02-17", ids: [101, 202]}}]}`
	for c, miss := range map[[3]string]bool{
		{"list_events", "17 February", `{"from_date": "2025-12-31"}`}:      false,
		{"list_events", "17 February", `{"from_date": "2030-12-31"}`}:      false,
		{"list_events", "17 February", `{"from_date": "2030-03-01"}`}:      true,
		{"list_events", "17 February", `{"from_date": "2026-10-01"}`}:      true,
		{"list_events", "17 February 2026", `{"from_date": "2025-12-31"}`}: false,
		{"list_events", "17 February 2026", `{"from_date": "2031-01-01"}`}: true,
		{"book_leave", "17 February", `{"from_date": "2026-01-01"}`}:       true,
		{"book_leave", "17 February", `{"ids": [202, 101]}`}:               false,
	} {
		game := start(load(t, fmt.Sprintf(file, c[0], c[1])))
		if got := game.Turn(simulator.Call{Tool: c[0], Args: c[2]})[0]; got.Verdict.Miss() != miss {
			t.Errorf("%s: %+v", c, got)
		}
	}
}

func TestOrderCountsWhereItIsTheTask(t *testing.T) {
	const file = `
tools: [{name: %s, parameters: {properties: {%s: {}}}}]
tasks: [{id: t, query: 'Play 303, 101 and 202, or T-3 and T-1.', plan: [{id: a, tool: %[1]s, args: {%[2]s: %s}}]}]`
	for _, c := range []struct {
		tool, name, reference, given string
		miss                         bool
	}{
		{"reorder_tracks", "track_ids", "[303, 101, 202]", "[101, 202, 303]", true},
		{"reorder_tracks", "track_ids", "[303, 101, 202]", `["303", "101", "202"]`, false},
		{"rearrangeTracks", "tracks", "[T-3, T-1]", `["T-1", "T-3"]`, true},
		{"rearrangeTracks", "tracks", "[T-3, T-1]", `["t-3", "t-1"]`, false},
		{"reorder_items", "skus", "[T-3, T-1]", `["T-1", "T-3"]`, false},
		{"arrange_pickup", "parcel_ids", "[T-3, T-1]", `["T-1", "T-3"]`, false},
		{"rank_candidates", "ids", "[T-3, T-1]", `["T-1", "T-3"]`, false},
		{"return_goods", "ordered_items", "[T-3, T-1]", `["T-1", "T-3"]`, false},
		{"save_list", "sorted_tracks", "[T-3, T-1]", `["T-1", "T-3"]`, true},
		{"cancel_orders", "order_ids", "[T-3, T-1]", `["T-1", "T-3"]`, false},
	} {
		game := start(load(t, fmt.Sprintf(file, c.tool, c.name, c.reference)))
		got := game.Turn(simulator.Call{Tool: c.tool, Args: fmt.Sprintf(`{%q: %s}`, c.name, c.given)})[0]
		if got.Verdict.Miss() != c.miss {
			t.Errorf("%v: %+v", c, got)
		}
	}
}

// Drafts before 2019 enforce formats, and MCP servers often name one of those.
func TestAFormatIsOnlyAHintInEveryDraft(t *testing.T) {
	s := load(t, `
tools:
  - name: book
    parameters:
      $schema: "http://json-schema.org/draft-07/schema#"
      properties: {id: {format: uuid}, days: {items: {format: date}}}
tasks: [{id: t, query: Book A-1042., plan: [{id: a, tool: book, args: {id: A-1042, days: ["2026-01-01"]}}]}]`)
	for args, miss := range map[string]bool{`{"id": "Z-9"}`: true, `{"id": "A-1042", "days": ["2 May"]}`: false} {
		if got := start(s).Turn(simulator.Call{Tool: "book", Args: args})[0]; got.Verdict.Miss() != miss {
			t.Errorf("%s: %+v", args, got)
		}
	}
}

func TestASchemaThatIsNotValidStillHasItsRequiredArguments(t *testing.T) {
	s := load(t, `
tools: [{name: mail, parameters: {required: [body], properties: {body: {type: text}}}}]
tasks: [{id: t, query: Write., plan: [{id: a, tool: mail, args: {body: Some words}}]}]`)
	if got := start(s).Turn(simulator.Call{Tool: "mail", Args: "{}"})[0]; !got.Verdict.Miss() {
		t.Errorf("%+v", got)
	}
}

const desk = `
tools:
  - {name: stock, parameters: {required: [sku], properties: {sku: {type: string}, site: {type: string}}, additionalProperties: false}}
  - {name: count, parameters: {properties: {sku: {type: string}, site: {type: string}}}}
  - {name: note, parameters: {required: [text], properties: {text: {type: string}}}}
  - {name: ship, parameters: {required: [id], properties: {id: {type: string}}}}
  - {name: other}
tasks:
  - id: t
    query: Move K-1 from LEEDS to YORK.
    plan:
      - {id: "1", tool: stock, args: {sku: K-1, site: LEEDS}, output: {left: 4}}
      - {id: "2", tool: stock, args: {sku: K-1, site: YORK}, output: {left: 0}}
      - {id: "3", tool: null, needs: ["1", "2"]}
      - {id: "4", tool: ship, needs: ["3"], output: sent}
      - {id: "5", tool: stock, also: [count], needs: ["4"], args: {sku: K-1, site: YORK}, output: {left: 4}}
      - {id: "6", tool: note, needs: ["5"], args: {text: Moved it., undeclared: K-1}}`

func TestAGame(t *testing.T) {
	game := start(load(t, desk))
	const noResult = `{"status":"no result"}`
	for _, c := range []struct{ call, verdict, response, step string }{
		{`stock {"sku":"K-1"}`, "wrong_argument", noResult, "1"}, // the site tells two steps apart
		{`stock {"site":"YORK","size":1}`, "wrong_argument",
			`{"error":"invalid arguments: size is not a parameter; sku is required"}`, "2"},
		{`stock {"sku":"K-1",`, "malformed_call", `{"error":"the arguments are not a JSON object"}`, "1"},
		{`fly {}`, "invented_tool", `{"error":"there is no tool named fly"}`, "1"},
		{`other {}`, "wrong_tool", noResult, "1"},
		{`stock {"sku":"K-1","site":"YORK"}`, "executed", `{"left":0}`, "2"},
		{`stock {"sku":"K-1","site":"YORK"}`, "repeated", `{"left":0}`, "2"},
		{`ship {"id":"X"}`, "too_early", noResult, "4"},
		{`stock {"sku":"K-1","site":"LEEDS"}`, "executed", `{"left":4}`, "1"},
		{`ship {}`, "executed", "sent", "4"}, // a step with no args checks the tool alone
		{`count {"sku":"K-2"}`, "wrong_argument", noResult, "5"},
		{`count {"site":null}`, "executed", `{"left":4}`, "5"},
		{`stock {"sku":"K-1","site":"YORK"}`, "repeated", `{"left":4}`, "5"},
		{`note {}`, "wrong_argument", `{"error":"invalid arguments: text is required"}`, "6"},
		{`note {"text":"Done"}`, "executed", `{"status":"ok"}`, "6"},
	} {
		if game.Success() {
			t.Fatalf("it succeeded before %s", c.call)
		}
		tool, args, _ := strings.Cut(c.call, " ")
		got := game.Turn(simulator.Call{Tool: tool, Args: args})[0]
		if string(got.Verdict) != c.verdict || got.Response != c.response || got.Step.ID != c.step {
			t.Errorf("%s: got %s, %s, step %s", c.call, got.Verdict, got.Response, got.Step.ID)
		}
	}
	if !game.Success() {
		t.Error("it did not succeed")
	}
}

func TestCheckMustNameAnArgument(t *testing.T) {
	for check, want := range map[string]string{"{txt: true}": `did you mean "text"`, "[text]": "must be a map",
		"{text: maybe}": "true or false"} {
		text := strings.Replace(desk, "tool: note,", "tool: note, check: "+check+",", 1)
		if _, err := suite.Load(testkit.WriteFile(t, t.TempDir(), "s.yaml", text)); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: %v", check, err)
		}
	}
	s := load(t, strings.Replace(desk, "tool: note,", "tool: note, check: {text: true},", 1))
	again := load(t, string(testkit.Must(s.YAML())(t)))
	if again.Digest() != s.Digest() || s.Digest() == load(t, desk).Digest() {
		t.Error("check is not a part of the suite's content")
	}
}

func FuzzTurn(f *testing.F) {
	s := testkit.Must(suite.Load(testkit.WriteFile(f, f.TempDir(), "suite.yaml", desk)))(f)
	sim := simulator.New(s)
	for _, args := range []string{`{"sku":"K-1","site":"YORK"}`, `{"sku":1e999,"site":[{"a":null}]}`, `[]`,
		`{"sku":"1","sku":"2"}`} {
		f.Add(args)
	}
	f.Fuzz(func(t *testing.T, args string) {
		answer := sim.Start(&s.Tasks[0]).Turn(simulator.Call{Tool: "stock", Args: args})[0]
		if answer.Verdict.Miss() == slices.Contains([]string{`{"left":0}`, `{"left":4}`}, answer.Response) {
			t.Errorf("%+v", answer)
		}
	})
}

func TestAThingMayStandForItsIdUnlessAnIdIsAskedFor(t *testing.T) {
	const file = `
tools: [{name: find}, {name: block, parameters: {properties: {%[1]s: {}}}}]
tasks:
  - id: t
    query: Block it.
    plan:
      - {id: a, tool: find, output: {to: [{address_id: AD-1, address: 9 Mill Lane}, {address_id: AD-2, address: 4 Dock Road}]}}
      - {id: b, tool: block, needs: a, args: {%[1]s: "${a:to.0.address_id}"}}`
	for c, miss := range map[[2]string]bool{
		{"value", "AD-1"}: false, {"value", "9 Mill Lane"}: false, {"value", "4 Dock Road"}: true,
		{"address_id", "9 Mill Lane"}: true,
	} {
		game := start(load(t, fmt.Sprintf(file, c[0])))
		game.Turn(simulator.Call{Tool: "find", Args: "{}"})
		got := game.Turn(simulator.Call{Tool: "block", Args: fmt.Sprintf(`{%q: %q}`, c[0], c[1])})[0]
		if got.Verdict.Miss() != miss {
			t.Errorf("%v: %+v", c, got)
		}
	}
}
