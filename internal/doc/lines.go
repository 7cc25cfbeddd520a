package doc

import (
	"bufio"
	"bytes"
	"os"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/slate-infer/slate-infer/internal/usage"
)

// EachBlock reads a text file of any size as ReadFile would, and passes it to
// use in blocks of whole lines.
func EachBlock(path string, use func(lines [][]byte) error) error {
	f, err := os.Open(path)
	if err != nil {
		return unreadable(path, err)
	}
	defer f.Close()
	const blockSize = 1 << 20
	blocks := bufio.NewScanner(transform.NewReader(f, unicode.BOMOverride(transform.Nop)))
	blocks.Buffer(make([]byte, blockSize), MaxBytes)
	blocks.Split(func(data []byte, atEnd bool) (int, []byte, error) {
		end := len(data)
		if !atEnd { // a last \r may be half of a line end
			end = bytes.LastIndexAny(bytes.TrimSuffix(data, []byte("\r")), "\r\n") + 1
		}
		if end == 0 || !atEnd && len(data) < blockSize/2 {
			return 0, nil, nil
		}
		return end, data[:end], nil
	})
	for blocks.Scan() {
		block, err := Decode(path, blocks.Bytes())
		if err == nil {
			err = use(bytes.Split(bytes.TrimSuffix(block, []byte("\n")), []byte("\n")))
		}
		if err != nil {
			return err
		}
	}
	if err := blocks.Err(); err != nil {
		return usage.Errorf("cannot read %s: %w; copy it again", path, err)
	}
	return nil
}
