package cache

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"regexp"
	"strconv"
)

// An entry is stored as one record that names and checks itself:
//
//	slate1 CHECKSUM LENGTH SCOPE KEY WRITTEN VALUE
//
// So the database and the shards share a format, and records can be picked out
// of a file whose structure is lost.
type entry struct {
	scope, key string
	written    int64 // Unix nanoseconds
	value      []byte
}

const (
	marker     = "slate1 "
	headerSize = len(marker) + len("00000000 00000000 ")
)

var word = regexp.MustCompile(`^[a-z0-9]{1,64}$`)

func (e entry) record() []byte {
	body := fmt.Appendf(nil, "%s %s %d %s", e.scope, e.key, e.written, e.value)
	return fmt.Appendf(nil, "%s%08x %08x %s\n", marker, crc32.ChecksumIEEE(body), len(body), body)
}

// parseRecord reads the record that data starts with. Its size is 0 if it is
// not sound.
func parseRecord(data []byte) (e entry, size int) {
	if len(data) < headerSize || !bytes.HasPrefix(data, []byte(marker)) {
		return e, 0
	}
	numbers := string(data[len(marker):headerSize])
	sum, badSum := strconv.ParseUint(numbers[:8], 16, 32)
	length, badLength := strconv.ParseUint(numbers[9:17], 16, 31)
	if badSum != nil || badLength != nil || int(length) > len(data)-headerSize {
		return e, 0
	}
	body := data[headerSize : headerSize+int(length)]
	fields := bytes.SplitN(body, []byte(" "), 4)
	if crc32.ChecksumIEEE(body) != uint32(sum) || len(fields) != 4 {
		return e, 0
	}
	written, _ := strconv.ParseInt(string(fields[2]), 10, 64)
	return entry{string(fields[0]), string(fields[1]), written, fields[3]}, headerSize + len(body)
}

// scanRecords visits the sound records anywhere in data, and counts the places
// where one starts but is not sound.
func scanRecords(data []byte, visit func(entry) error) (bad int, err error) {
	for {
		at := bytes.Index(data, []byte(marker))
		if at < 0 {
			return bad, nil
		}
		e, size := parseRecord(data[at:])
		if size == 0 {
			bad++
		} else if err := visit(e); err != nil {
			return bad, err
		}
		data = data[at+max(size, 1):]
	}
}
