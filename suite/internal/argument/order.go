package argument

import (
	"regexp"
	"slices"

	"github.com/slate-infer/slate-infer/internal/doc"
	"github.com/slate-infer/slate-infer/suite"
)

var (
	rearranges = regexp.MustCompile(`\bre ?(order|arrange)\b`)
	// To reorder these is to buy them again.
	goods    = regexp.MustCompile(`\b(item|product|sku|stock|supplies|goods|part|purchase|order id)s?\b`)
	arranged = regexp.MustCompile(`\b(ordered ids|sorted|ranked|sequence)\b`)
)

// orderCounts reports whether the names say that a list's order is what the call is for.
func orderCounts(tool, argument string) bool {
	tool, argument = suite.Words(tool), suite.Words(argument)
	return arranged.MatchString(argument) || rearranges.MatchString(tool) && !goods.MatchString(tool+" "+argument)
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
