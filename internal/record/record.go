// Package record is the form of a stored value, which names and checks itself:
//
//	slate1 CHECKSUM LENGTH SCOPE KEY WRITTEN VALUE
//
// So the cache's database and its logs share a format, and records can be picked
// out of a file whose structure is lost.
package record

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"strconv"
)

// A Record is one value and where it belongs.
type Record struct {
	Scope, Key string
	Written    int64 // Unix nanoseconds
	Value      []byte
}

const (
	marker     = "slate1 "
	headerSize = len(marker) + len("00000000 00000000 ")
)

// Bytes returns the record as it is stored.
func (r Record) Bytes() []byte {
	body := fmt.Appendf(nil, "%s %s %d %s", r.Scope, r.Key, r.Written, r.Value)
	return fmt.Appendf(nil, "%s%08x %08x %s\n", marker, crc32.ChecksumIEEE(body), len(body), body)
}

// Parse reads the record that data starts with. Its size is 0 if it is not sound.
func Parse(data []byte) (r Record, size int) {
	if len(data) < headerSize || !bytes.HasPrefix(data, []byte(marker)) {
		return r, 0
	}
	numbers := string(data[len(marker):headerSize])
	sum, badSum := strconv.ParseUint(numbers[:8], 16, 32)
	length, badLength := strconv.ParseUint(numbers[9:17], 16, 31)
	if badSum != nil || badLength != nil || int(length) > len(data)-headerSize {
		return r, 0
	}
	body := data[headerSize : headerSize+int(length)]
	fields := bytes.SplitN(body, []byte(" "), 4)
	if crc32.ChecksumIEEE(body) != uint32(sum) || len(fields) != 4 {
		return r, 0
	}
	written, _ := strconv.ParseInt(string(fields[2]), 10, 64)
	return Record{string(fields[0]), string(fields[1]), written, fields[3]}, headerSize + len(body)
}

// Scan visits the sound records anywhere in data, and counts the places where
// one starts but is not sound.
func Scan(data []byte, visit func(Record) error) (bad int, err error) {
	for {
		at := bytes.Index(data, []byte(marker))
		if at < 0 {
			return bad, nil
		}
		r, size := Parse(data[at:])
		if size == 0 {
			bad++
		} else if err := visit(r); err != nil {
			return bad, err
		}
		data = data[at+max(size, 1):]
	}
}
