package runfolder

import (
	"io"
	"os"
	"path/filepath"

	"github.com/slate-infer/slate-infer/internal/atomicfile"
	"github.com/slate-infer/slate-infer/internal/ranking/leaderboard"
)

// raceFile lies in a sweep's folder, above its run folders.
const raceFile = "race.json"

// WriteRace records how a sweep's runs were chosen. For nil it removes that record.
func WriteRace(dir string, race *leaderboard.RaceOutcome) error {
	path := filepath.Join(dir, raceFile)
	if race == nil {
		return os.RemoveAll(path)
	}
	return atomicfile.Fill(path, func(w io.Writer) error { return WriteJSON(w, race) })
}

// ReadRace returns nil if the folder is not that of a race.
func ReadRace(dir string) (race *leaderboard.RaceOutcome, err error) {
	if holdsFile(dir, raceFile) {
		err = readJSON(filepath.Join(dir, raceFile), &race)
	}
	return race, err
}
