// Package digest hashes lists of strings. Stored keys depend on it, so its
// output never changes.
package digest

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"maps"
	"slices"
)

// Sum is the SHA-256 of the parts, each preceded by its length so that no two
// lists give the same bytes.
func Sum(parts ...string) [sha256.Size]byte {
	data := make([]byte, 0, 16<<10) // a Question fits, and this stays on the stack
	for _, p := range parts {
		data = append(binary.BigEndian.AppendUint64(data, uint64(len(p))), p...)
	}
	return sha256.Sum256(data)
}

// Of is Sum in hexadecimal.
func Of(parts ...string) string {
	sum := Sum(parts...)
	return hex.EncodeToString(sum[:])
}

// OfMap hashes the keys and values of m in key order.
func OfMap(m map[string]string) string {
	var parts []string
	for _, key := range slices.Sorted(maps.Keys(m)) {
		parts = append(parts, key, m[key])
	}
	return Of(parts...)
}

// Short cuts a digest to the length shown to people.
func Short(digest string) string {
	if runes := []rune(digest); len(runes) > 32 {
		return string(runes[:12])
	}
	return digest
}
