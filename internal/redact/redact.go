// Package redact takes secrets out of what is written down.
package redact

import (
	"cmp"
	"encoding/base64"
	"encoding/json"
	"html"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// Before any slash, a ? and then an @ may be in a password or in a query, so nothing of that address is kept.
var urlParts = regexp.MustCompile(`(?s)^(\w+://)?(?:[^/]*\?[^/]*@|(?:[^?]*@)?([^?#]*)).*$`)

// URL returns an address without its user, password and query.
func URL(address string) string { return urlParts.ReplaceAllString(address, "$1$2") }

// Args returns a command line without the passwords and queries of its URLs.
func Args(args []string) []string {
	clean := slices.Clone(args)
	for i, arg := range args {
		if address, joined := strings.CutPrefix(arg, "--url="); joined {
			clean[i] = "--url=" + URL(address)
		} else if i > 0 && args[i-1] == "--url" {
			clean[i] = URL(arg)
		}
	}
	return clean
}

// Secrets are what is sent to one server, in each spelling that it may echo.
// The zero value hides nothing.
type Secrets struct{ spellings []string }

var secretName = regexp.MustCompile(`(?i)key|token|secret|pass|pw|sig|auth|code`)

// Of returns the Secrets of a server's address and key.
func Of(address, key string) Secrets {
	secrets := []string{strings.TrimSpace(key)}
	if !strings.Contains(address, "://") {
		address = "http://" + address
	}
	if u, err := url.Parse(address); err == nil {
		secrets = append(append(secrets, ofUser(u.User)...), ofQuery(u.RawQuery)...)
	}
	var all []string
	for _, secret := range secrets {
		all = append(all, spell(secret)...)
	}
	// The longest first, since one may hold another.
	slices.SortFunc(all, func(a, b string) int { return cmp.Or(len(b)-len(a), strings.Compare(a, b)) })
	return Secrets{slices.DeleteFunc(slices.Compact(all), func(s string) bool { return s == "" })}
}

func ofUser(user *url.Userinfo) []string {
	if user == nil {
		return nil
	}
	password, _ := user.Password()
	header := base64.StdEncoding.EncodeToString([]byte(user.Username() + ":" + password))
	_, inURL, _ := strings.Cut(user.String(), ":")
	secrets := []string{password, inURL, strings.TrimRight(header, "=")}
	if password == "" || len(user.Username()) >= 8 { // the name is then a token, or may be
		secrets = append(secrets, user.Username())
	}
	return secrets
}

func ofQuery(query string) []string {
	secrets := []string{query}
	for pair := range strings.SplitSeq(query, "&") {
		name, value, _ := strings.Cut(pair, "=")
		// Hiding the 1 of v=1 everywhere would garble a message.
		if len(value) >= 6 || secretName.MatchString(name) {
			plain, _ := url.QueryUnescape(value)
			secrets = append(secrets, value, plain)
		}
	}
	return secrets
}

func spell(secret string) []string {
	quoted, _ := json.Marshal(secret) // a string always encodes
	inJSON := string(quoted[1 : len(quoted)-1])
	return []string{
		secret, url.QueryEscape(secret), url.PathEscape(secret), html.EscapeString(secret),
		inJSON, strings.ReplaceAll(inJSON, "/", `\/`),
	}
}

// Text returns text with the Secrets hidden.
func (s Secrets) Text(text string) string {
	var pairs []string
	for _, secret := range s.spellings {
		pairs = append(pairs, "[hidden]", "[hidden]", secret, "[hidden]") // so that hiding twice changes nothing
	}
	return strings.NewReplacer(pairs...).Replace(text)
}

// Distinct returns those of the Secrets that a model would not write by chance, as it might a key of "x" or a date.
func (s Secrets) Distinct() Secrets {
	return s.without(func(secret string) bool {
		return len(secret) < 6 || len(secret) < 12 && !strings.ContainsFunc(secret, unicode.IsLetter)
	})
}

// NotIn returns those of the Secrets that the text does not hold.
func (s Secrets) NotIn(text string) Secrets {
	return s.without(func(secret string) bool { return strings.Contains(text, secret) })
}

func (s Secrets) without(drop func(string) bool) Secrets {
	return Secrets{slices.DeleteFunc(slices.Clone(s.spellings), drop)}
}

// None reports whether there is nothing to hide.
func (s Secrets) None() bool { return len(s.spellings) == 0 }

// Error returns err with the Secrets hidden in its message.
func (s Secrets) Error(err error) error {
	if err == nil {
		return nil
	}
	if text := s.Text(err.Error()); text != err.Error() {
		return hidden{err, text}
	}
	return err
}

type hidden struct {
	cause error
	text  string
}

func (h hidden) Error() string { return h.text }
func (h hidden) Unwrap() error { return h.cause }
