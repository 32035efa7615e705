package generate

import (
	"strings"

	"worksheets/internal/generate/number"
	"worksheets/internal/wording"
)

// Rules records what some puzzles have in common, to state the rules that their
// proofs used.
type Rules struct {
	task                                          Task // empty for Fill
	centreTip, productTip, shareTip               bool
	calculated                                    bool
	isDefined                                     bool // earlier rules have said what a magic square is
	reasoned, product, total, listed, tiled, open share
}

// share says whether something is true of some puzzles, and whether it is false of some.
type share struct{ yes, no bool }

func (s *share) add(holds bool) { s.yes, s.no = s.yes || holds, s.no || !holds }
func (s share) all() bool       { return s.yes && !s.no }

// RulesOf takes the puzzles into account.
func RulesOf(puzzles ...Puzzle) (r Rules) {
	for _, p := range puzzles {
		r.product.add(p.Notation.Kind == number.Product)
		r.total.add(p.TotalShown)
		p.task().state(p.Spec, &r)
	}
	return r
}

// After returns the rules as they read below others, which they need not repeat.
func (r Rules) After(earlier Rules) Rules {
	r.isDefined = r.task != "" && r.product == earlier.product
	return r
}

// Text states the rules.
func (r Rules) Text(l *wording.Language) string {
	example, shown, same, check := l.ExampleSum, l.AddToShown, l.AddToSame, l.CheckSums
	if r.product.all() {
		example, shown, same, check = l.ExampleProduct, l.MultiplyToShown, l.MultiplyToSame, l.CheckProducts
	}
	var sentences []string
	switch {
	case r.task != "" && r.total.all() && (r.task == Construct || r.isDefined):
	case r.task != "":
		sentences = []string{example}
	case !r.reasoned.yes && r.calculated:
		sentences = []string{l.CalculateAll, check}
	case !r.reasoned.yes:
		sentences = []string{example}
	case r.total.all():
		sentences = []string{shown}
	default:
		sentences = []string{same}
	}
	say := func(s share, ofAll, ofSome string) {
		if s.all() && ofAll != "" {
			sentences = append(sentences, ofAll)
		} else if s.yes && s.no {
			sentences = append(sentences, ofSome)
		}
	}
	if r.task != Check { // a near miss has no total to find
		say(share{yes: r.total.no, no: r.total.yes}, l.FindTotal, l.FindSomeTotals)
	}
	say(r.product, "", l.SomeProducts)
	say(share{yes: true}, map[Task]string{Check: l.RuleCheck, Mend: l.RuleMend, Swap: l.RuleSwap, FindX: l.RuleFindX, Construct: l.RuleConstruct}[r.task], "")
	say(share{yes: r.calculated && r.reasoned.yes}, l.CalculateFirst, "")
	say(r.tiled, l.UseTiles, l.UseSomeTiles)
	switch {
	case r.tiled.all():
	case r.calculated:
		say(share{yes: r.listed.yes}, l.UseOtherNumbers, "")
	default:
		say(r.listed, l.UseNumbers, l.UseSomeNumbers)
	}
	say(r.open, l.AllOpen, l.SomeOpen)
	say(share{yes: r.centreTip}, l.TipCentre, "")
	say(share{yes: r.productTip}, l.TipCentreProduct, "")
	say(share{yes: r.shareTip}, l.TipShare, "")
	return strings.Join(sentences, l.Space)
}
