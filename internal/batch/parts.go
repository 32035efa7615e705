package batch

import (
	"slices"

	"worksheets/internal/board"
	"worksheets/internal/generate"
	"worksheets/internal/render"
)

// part is the puzzles of one topic in one section.
type part struct {
	section, first int               // first counts the sheet's puzzles before it
	puzzles        []generate.Puzzle // none in a section of text
	rules          generate.Rules    // that cover it, wherever they are stated
	stated         string
	lesson         []board.Board
}

func (s *Sheet) parts(puzzles []generate.Puzzle) (parts []part) {
	first := 0
	for section, lots := range s.lots {
		if countOf(lots) == 0 {
			parts = append(parts, part{section: section, first: first})
		}
		for end := first + countOf(lots); first < end; {
			count := sameTopic(puzzles[first:end])
			parts = append(parts, part{section: section, first: first, puzzles: puzzles[first : first+count]})
			first += count
		}
	}
	return parts
}

// sameTopic counts the puzzles up to the first with another topic.
func sameTopic(puzzles []generate.Puzzle) (count int) {
	for count < len(puzzles) && puzzles[count].Topic() == puzzles[0].Topic() {
		count++
	}
	return count
}

// introduce gives the parts their lessons and rules. Rules stand above all that they cover, which is a
// topic or a titled section. It returns those that cover the whole sheet, for the top of its first page.
func (w *Worksheet) introduce(parts []part, puzzles []generate.Puzzle, d *render.Design) (ofSheet string) {
	bySection := w.statesRulesBySection(generate.RulesOf(puzzles...), parts)
	var earlier generate.Rules
	topicEnd := 0
	for i := range parts {
		p := &parts[i]
		if p.rules = earlier; p.puzzles == nil {
			continue
		}
		opensTopic := p.first >= topicEnd
		if opensTopic {
			topicEnd = p.first + sameTopic(puzzles[p.first:])
			p.rules, p.lesson = generate.RulesOf(puzzles[p.first:topicEnd]...), generate.Lesson(w.Design.Language, p.puzzles[0].Topic(), puzzles)
		}
		if bySection {
			p.rules = generate.RulesOf(p.puzzles...)
		}
		if w.Design.Cover && bySection { // each opens a page
			p.stated = stated(p.rules, d)
		} else if opensTopic || p.rules != earlier {
			p.stated = stated(p.rules.After(earlier), d)
		}
		earlier = p.rules
	}
	if !bySection && parts[0].lesson == nil && sameTopic(puzzles) == len(puzzles) {
		ofSheet, parts[0].stated = parts[0].stated, ""
	}
	return ofSheet
}

// statesRulesBySection is true of titled sections with rules or pages of their own.
func (w *Worksheet) statesRulesBySection(shared generate.Rules, parts []part) bool {
	isUntitled := func(p part) bool { return p.puzzles != nil && w.config.Sections[p.section].Title.Value == "" }
	differs := func(p part) bool { return p.puzzles != nil && generate.RulesOf(p.puzzles...) != shared }
	return !slices.ContainsFunc(parts, isUntitled) && (w.Design.Cover || slices.ContainsFunc(parts, differs))
}

// stated is empty for cards, which each carry their own rules.
func stated(rules generate.Rules, d *render.Design) string {
	if d.CutLines {
		return ""
	}
	return rules.Text(d.Language)
}
