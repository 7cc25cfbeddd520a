package record

import "testing"

func FuzzScan(f *testing.F) {
	sound := Record{"a", "b", 1, []byte("c")}.Bytes()
	f.Add(sound[:20])
	f.Add([]byte("slate1 00000000 7fffffff "))
	f.Fuzz(func(t *testing.T, junk []byte) {
		found := false
		_, _ = Scan(append(junk, sound...), func(r Record) error { found = found || r.Key == "b"; return nil })
		if !found {
			t.Error("junk hid the record after it")
		}
	})
}
