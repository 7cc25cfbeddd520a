package argument

import (
	"regexp"
	"slices"

	"github.com/slate-infer/slate-infer/internal/doc"
	"github.com/slate-infer/slate-infer/suite"
)

var (
	arranges = regexp.MustCompile(`\b(re ?order|(re ?)?arrange|sort|rank)\b`)
	arranged = regexp.MustCompile(`\b(ordered|sorted|ranked|sequence)\b`)
)

// orderCounts reports whether the names say that a list's order is what the call is for.
func orderCounts(tool, argument string) bool {
	return arranges.MatchString(suite.Words(tool)) || arranged.MatchString(suite.Words(argument))
}

// misordered reports whether a list has the reference's items in another order.
func misordered(reference, given *doc.Node) bool {
	if given.Empty() {
		return false
	}
	ahead := reference.Items
	for _, item := range given.Items {
		isIt := func(wanted *doc.Node) bool { return same(wanted, item) }
		i := slices.IndexFunc(ahead, isIt)
		if i < 0 && slices.ContainsFunc(reference.Items, isIt) {
			return true
		}
		ahead = ahead[i+1:]
	}
	return false
}
