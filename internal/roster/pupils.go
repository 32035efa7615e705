package roster

import (
	"slices"

	"worksheets/internal/diag"
)

// readPupils applies form to the table, and appends to its leftOut.
func (t *table) readPupils(form Form) (result parseResult) {
	if len(t.rows) == 0 {
		result.problems = t.reportUncalculated(0, func(int) bool { return true })
		result.addError(diag.Place{File: t.file, Line: 1}.Errorf("this roster has no pupils"))
		return result
	}
	result.Choices, result.SheetName = t.choices(form), t.sheetName
	l, err := t.layout(form)
	if err != nil {
		result.addError(err)
		return result
	}
	if result.problems = t.reportUncalculated(l.getHeaderLine(), l.isReadColumn); result.problems != nil {
		return result
	}
	t.leaveOut(l.countOmittedHiddenColumns(), "hidden column", "hidden columns")
	rows := t.sift(l)
	switch {
	case len(rows) == 0:
		result.addError(t.rows[0].at.Errorf("this roster has no pupils"))
		return result
	case len(rows) > MostRows:
		result.addError(TooLong(rows[MostRows].at))
		return result
	}
	result.question = l.findFirstQuestion(rows)
	if rowCount := len(rows); form.Duplicates == MergeDuplicates {
		rows, result.problems = l.mergeDuplicates(rows)
		t.leaveOut(rowCount-len(rows), "row that repeats a pupil", "rows that repeat a pupil")
	}
	pupils, problems := l.buildPupils(rows, result.question)
	result.Pupils, result.LeftOut, result.problems = pupils, t.leftOut, append(result.problems, problems...)
	for _, column := range slices.Concat(l.parts...) {
		result.NameColumns = append(result.NameColumns, l.describe(column))
	}
	if l.group != noColumn {
		result.GroupColumn = l.describe(l.group)
	} else if form.Groups != nil {
		result.groupFixes = l.listGroupFixes(l.filledColumns())
	}
	return result
}

// findFirstQuestion returns the first question that rows raise, or nil. Any `skip` disables most checks of
// explainAnomaly, so buildRowQuestion comes before every other question whose fix adds to `skip`.
func (l *layout) findFirstQuestion(rows []row) *question {
	for _, buildQuestion := range []func([]row) *question{
		l.buildRowQuestion, l.buildCommaQuestion, l.buildNamelessQuestion, l.buildHeaderQuestion, l.buildDuplicateQuestion,
	} {
		if q := buildQuestion(rows); q != nil {
			return q
		}
	}
	return nil
}

// buildPupils converts the rows that have a name, and validates them. The parameter q is their question, or nil.
func (l *layout) buildPupils(rows []row, q *question) (pupils []Pupil, problems diag.List) {
	hasQuestion := map[diag.Place]bool{}
	if q != nil {
		for _, problem := range q.problems {
			hasQuestion[problem.Place] = true
		}
	}
	for _, r := range rows {
		if r.name != "" {
			pupil, err := NewPupil(r.name, l.getDisplayedCell(r, l.group), r.at)
			problems.Add(r.at, err)
			problems.Add(r.at, l.validateName(r, hasQuestion[r.at]))
			pupils = append(pupils, pupil)
		}
	}
	return pupils, problems
}
