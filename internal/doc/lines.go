package doc

import (
	"bufio"
	"bytes"
	"io"
	"os"

	"golang.org/x/text/encoding/charmap"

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
	buffered := bufio.NewReader(f)
	var text io.Reader = buffered
	// Only UTF-16 shows in the first bytes, and must be decoded before lines can be found.
	start, _ := buffered.Peek(2)
	if enc := detect(start); enc != nil && enc != charmap.Windows1252 {
		text = enc.NewDecoder().Reader(buffered)
	}
	blocks := bufio.NewScanner(text)
	blocks.Buffer(make([]byte, blockSize), maxBytes)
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
		block, err := decode(path, blocks.Bytes())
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
