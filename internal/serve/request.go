package serve

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"time"

	"github.com/ollama/ollama/api"

	"github.com/slate-infer/slate-infer/internal/doc"
	"github.com/slate-infer/slate-infer/prompts"
)

// The limits of one request.
const (
	MostBytes     = 1 << 20
	MostQuestions = 64
	MostOptions   = 255
)

// A question is one of a request's, under the client's name for it.
type question struct {
	name string
	prompts.Question
}

// readBody reads up to the limit even if the stated length is over it. Refusing unread would hang up
// on a client that is still sending, which then sees a reset and not the reason.
func readBody(w http.ResponseWriter, r *http.Request) ([]byte, *refusal) {
	// The deadline is for the body alone. Left on, it would end a request whose answer takes long.
	control := http.NewResponseController(w)
	_ = control.SetReadDeadline(time.Now().Add(Grace))
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, MostBytes))
	switch {
	case errors.As(err, new(*http.MaxBytesError)):
		return nil, &refusal{http.StatusRequestEntityTooLarge, fmt.Sprintf("a request may have at most %d bytes", MostBytes)}
	case err != nil:
		return nil, &refusal{http.StatusBadRequest, "the request's body did not arrive whole"}
	}
	_ = control.SetReadDeadline(time.Time{})
	return body, nil
}

func invalid(format string, args ...any) *refusal {
	return &refusal{http.StatusUnprocessableEntity, fmt.Sprintf(format, args...)}
}

func parse(body []byte) ([]question, *refusal) {
	if err := json.Unmarshal(body, new(json.RawMessage)); err != nil {
		return nil, &refusal{http.StatusBadRequest, "the request is not JSON: " + err.Error()}
	}
	// Only this parser refuses a key that is given twice.
	root, err := doc.Parse("request.json", body)
	if err != nil {
		return nil, invalid("%v", err)
	}
	var request api.SystemOneRequest
	switch err := json.Unmarshal(body, &request); {
	case err != nil || root.Get("state").Empty() || request.Questions.Len() == 0:
		return nil, invalid(`write a request as {"state": "...", "questions": {"NAME": {"type": "choice", ` +
			`"instructions": "...", "criteria": {"OPTION": "its description", ...}}}}`)
	case request.Questions.Len() > MostQuestions:
		return nil, invalid("a request may have at most %d questions", MostQuestions)
	case len(request.Images)+len(request.Videos) > 0:
		return nil, invalid("this server reads only text")
	}
	var questions []question
	state := textOf(request.State)
	for name, asked := range request.Questions.All() {
		criteria := root.At("questions", name, "criteria")
		switch {
		case asked.Type != "choice":
			return nil, invalid(
				"the question %.80q has the type %.80q, and this server answers only choice",
				name,
				asked.Type,
			)
		case criteria.Empty() || criteria.Kind != doc.Map || len(criteria.Keys) < 2 || len(criteria.Keys) > MostOptions:
			return nil, invalid(
				"the criteria of the question %.80q must map 2 to %d options to their descriptions",
				name,
				MostOptions,
			)
		case criteria.Get("") != nil:
			return nil, invalid("the question %.80q has an option with no name", name)
		}
		q := prompts.Question{State: state, Text: textOf(asked.Instructions)}
		for i, key := range criteria.Keys { // their order is the options'
			q.Options = append(q.Options, prompts.NewOption(key.Text, textOf(criteria.Items[i].JSON())))
		}
		questions = append(questions, question{name, q})
	}
	return questions, nil
}

// textOf gives a string as it is, null as nothing, and any other value as JSON.
func textOf(value json.RawMessage) (text string) {
	if json.Unmarshal(value, &text) == nil {
		return text
	}
	var compact bytes.Buffer
	_ = json.Compact(&compact, value) // an absent value stays empty
	return compact.String()
}
