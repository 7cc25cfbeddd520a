package program

import (
	"maps"
	"os"
	"slices"
	"testing"
)

func TestOnlyTheFilesOfACommandAreShownAndHashed(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{"agent.py": "pass", "c.yaml": "a: 1", "empty.log": ""} {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	command := []string{"./absent", "agent.py", "--config=c.yaml", "--key=secret", "empty.log", "."}
	if got := Shown(command); !slices.Equal(got, []string{"./absent", "agent.py", "c.yaml", "...", "...", "..."}) {
		t.Errorf("it is shown as %q", got)
	}
	if got := slices.Sorted(maps.Keys(Files(command))); !slices.Equal(got, []string{"agent.py", "c.yaml"}) {
		t.Errorf("its files are %q", got)
	}
}
