package roster

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"worksheets/internal/diag"
)

// questionKind identifies what a question is about, so that a fix can be tested for having answered it.
type questionKind int

const (
	sheetQuestion questionKind = iota
	nameQuestion
	groupQuestion
	commaQuestion
	namelessQuestion
	rowQuestion
	headerQuestion
	duplicateQuestion
)

// question is the error for a file that can be read in several ways.
type question struct {
	kind     questionKind
	problems diag.List      // one for each row concerned
	advice   string         // starts the hint, and is all of it if no fix passes verification
	fixes    []candidateFix // candidates, the likeliest first
}

func (q *question) Error() string { return q.problems.Error() }

// candidateFix is a form that is expected to answer a question.
type candidateFix struct {
	condition string // such as "if that row is a header"; may be empty
	form      Form
}

// tableLoader returns the table that a form selects from one file.
type tableLoader func(Form) (*table, error)

// parseResult is the result of applying a form to a file.
type parseResult struct {
	Roster
	problems   diag.List      // errors that only a change to the file resolves, or to the form's columns
	groupFixes []candidateFix // candidates, if the worksheet has groups and no column was found for them
	question   *question      // the first that is unanswered, or nil
}

// addError stores err as the question or among the problems, according to its type.
func (r *parseResult) addError(err error) {
	if q, isQuestion := errors.AsType[*question](err); isQuestion {
		r.question = q
	} else {
		r.problems.Add(diag.Place{}, err)
	}
}

func (loadTable tableLoader) applyForm(form Form) (result parseResult) {
	t, err := loadTable(form)
	if err != nil {
		result.addError(err)
		return result
	}
	return t.splitPackedRows(form).readPupils(form)
}

// verifyFix applies form, and returns its pupils. It returns nil if a question of an answered kind recurs, if there
// are no pupils, or if there are errors for over half of them. If another question precedes the reading of any pupil,
// form passes when one of that question's fixes does.
func (loadTable tableLoader) verifyFix(form Form, answeredKinds ...questionKind) []Pupil {
	result := loadTable.applyForm(form)
	next := result.question
	switch {
	case next != nil && slices.Contains(answeredKinds, next.kind), 2*len(result.problems) > len(result.Pupils):
		return nil
	case next != nil && result.Pupils == nil:
		for _, candidate := range next.fixes {
			if pupils := loadTable.verifyFix(candidate.form, append(slices.Clone(answeredKinds), next.kind)...); pupils != nil {
				return pupils
			}
		}
	}
	return result.Pupils
}

// explainQuestion returns the problems of q. The hint of the first has the fixes that pass verification.
func (loadTable tableLoader) explainQuestion(q *question) diag.List {
	var offers, settings []string
	for _, candidate := range q.fixes {
		setting := candidate.form.formatSetting()
		if slices.Contains(settings, setting) {
			continue
		}
		settings = append(settings, setting)
		if pupils := loadTable.verifyFix(candidate.form, q.kind); pupils != nil {
			offer := fmt.Sprintf("%s, write %s to get %s", candidate.condition, setting, describePupils(pupils))
			offers = append(offers, strings.TrimPrefix(offer, ", "))
		}
	}
	hint := q.advice
	if offers != nil {
		hint += ": " + strings.Join(offers, "; or ")
	}
	q.problems[0].Hint = hint
	return q.problems
}

// describePupils returns the count of pupils and the first name, by which a teacher can judge a fix.
func describePupils(pupils []Pupil) string {
	firstName := "“" + strings.ReplaceAll(pupils[0].Name, "`", "'") + "”"
	if len(pupils) == 1 {
		return "1 pupil, " + firstName
	}
	return fmt.Sprintf("%d pupils, starting with %s", len(pupils), firstName)
}
