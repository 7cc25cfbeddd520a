package ollama

import "testing"

func TestReferencesAreWrittenOutForOllama(t *testing.T) {
	const pydantic = `{"$defs": {"Size": {"enum": ["S", "L"], "type": "string"}, "Tree": {"properties": {"next": {"$ref": "#/$defs/Tree"}}}},
		"properties": {"size": {"allOf": [{"$ref": "#/$defs/Size"}], "description": "Which"}, "kind": {"const": "a"},
		"tree": {"$ref": "#/$defs/Tree"}}, "type": "object"}`
	const want = `{"properties":{"size":{"description":"Which","enum":["S","L"],"type":"string"},"kind":{"enum":["a"]},` +
		`"tree":{"properties":{"next":{}}}},"type":"object"}`
	if got := string(flatten([]byte(pydantic))); got != want {
		t.Error(got)
	}
}
