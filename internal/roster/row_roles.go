package roster

import (
	"regexp"
	"slices"
	"strings"
)

// This file finds the columns that say who a row is: a pupil, a teacher, a parent or a leaver. Exports have many words
// for the others but few for a pupil, so a column is recognised by its pupils, and every other value in it is suspect.

func newWordSet(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}

// Whole cells, in lowercase.
var (
	pupilWords = newWordSet(`student students pupil pupils learner learners studentenrollment scholar sus élève élèves eleve étudiant
		étudiante apprenant schüler schülerin schülerinnen schueler lernende lernender teilnehmer alumno alumna alumnos
		alumnado estudiante estudiantes aluno aluna alunos estudante alunno alunna studente studentessa leerling elev
		oppilas opiskelija uczeń uczennica žák diák tanuló öğrenci siswa murid μαθητής ученик ученица учащийся учень
		учениця طالب طالبة תלמיד תלמידה 学生 學生 生徒 児童 학생`)
	staffWords = newWordSet(`teacher teachers staff faculty lecturer lecturers instructor instructors
		headteacher principal lehrer lehrerin
		lehrerinnen lehrkraft lehrkräfte kollegium enseignant enseignante enseignants professeur professeurs personnel
		profesor profesora profesores profesorado professor professora professores docente docentes docenti insegnante
		insegnanti docent leraar leerkracht lärare lærer opettaja nauczyciel učitel tanár öğretmen учитель вчитель معلم
		מורה 教师 教師 老师 教員 先生 교사`)
	// adultWords denote the other adults of a school. Unlike staffWords, they often describe a pupil's helper or relative.
	adultWords = newWordSet(`adult adults parent parents guardian guardians carer carers mother father volunteer volunteers
		ta tas assistant assistants aide aides erwachsene eltern mutter vater adulte adultes adulto adultos padres 家长 保護者`)
	// childWords also denote pupils, but only in a role column, since some are surnames.
	childWords   = newWordSet(`child children kid kind enfant niño niña criança`)
	booleanWords = map[string]bool{
		"1": true, "true": true, "yes": true, "y": true, "x": true, "ja": true, "oui": true, "sí": true, "sim": true,
		"0": false, "false": false, "no": false, "n": false, "nein": false, "non": false, "não": false,
	}
)

var (
	// nonPupilValue matches within a cell, and only in a column that is known to hold roles or statuses.
	nonPupilValue = regexp.MustCompile(`(?i)teach|staff|aide|assistant|admin|parent|guardian|observer|instructor|designer|owner|` +
		`^ta$|tutor|lehr|enseignant|prof($|\PL|es)|docente|教师|老师|教員|` +
		`withdrawn|inactive|^left|leaver|dropped|deleted|transferred|suspended|(off|not on).?roll`)

	// These match folded headers.
	relativeHeader = regexp.MustCompile(relativeWord)
	roleHeader     = regexp.MustCompile(`^(user|account|member|course|benutzer)?` +
		`(roles?|rolle|rol|ruolo|rooli|rola|papel|funcao|funktion|fonction|perfil|profil|роль|角色|身份)(name|id|type)?$|` +
		`^(user|account|member|person|enrol+ment)type$`)
	agentHeader     = regexp.MustCompile(`(ed|rd|en)by$|with$`) // "Marked by", "Works with"
	staffFlagHeader = regexp.MustCompile(`^(is|ist)?a?(teacher|staff|faculty|admin|lehrer|lehrkraft)$`)
	pupilFlagHeader = regexp.MustCompile(`^(is|ist)?a?(student|pupil|schuler|active|aktiv|enrol+ed|onroll)$`)
	leavingHeader   = regexp.MustCompile(`^((leaving|exit|withdrawal)date|date(ofleaving|left)|(austritt|abgang)(sdatum)?|` +
		`datedesortie|fechadebaja|estado(de)?matricula|enrol+mentstatus)$`)
)

// normalizeRole returns cell in lowercase, without a suffix such as that of "Schüler/in" or "Student (Year 5)".
func normalizeRole(cell string) string {
	if end := strings.IndexAny(cell, "/(*:"); end > 0 {
		cell = cell[:end]
	}
	return strings.ToLower(strings.TrimSpace(cell))
}

func isPupilWord(cell string) bool { return pupilWords[normalizeRole(cell)] }
func isStaffWord(cell string) bool { return staffWords[normalizeRole(cell)] }
func isRoleWord(cell string) bool  { return isPupilWord(cell) || isStaffWord(cell) }

func isPupilValue(cell string) bool { return isPupilWord(cell) || childWords[normalizeRole(cell)] }

// isAdultValue reports whether cell is a word for an adult, alone or after one qualifier as in "Teaching assistant".
func isAdultValue(cell string) bool {
	words := strings.Fields(normalizeRole(cell))
	if len(words) == 0 || len(words) > 2 {
		return false
	}
	noun := words[len(words)-1]
	return staffWords[noun] || adultWords[noun]
}

// isAdultTitle reports whether cell is only a title such as "Mrs".
func isAdultTitle(cell string) bool { return !hasSpace(cell) && adultTitle.MatchString(cell+" ") }

func isNonPupilValue(cell string) bool { return isAdultValue(cell) || nonPupilValue.MatchString(cell) }

// classCode matches the name of a class or a year, such as "5B", "Y5" or "Year 5".
var classCode = regexp.MustCompile(`(?i)^((class|year|grade|klasse|\pL) ?\d\d?\pL{0,2}|\d\d? ?\pL{1,2})$`)

func isBooleanWord(cell string) bool {
	_, found := booleanWords[strings.ToLower(cell)]
	return found
}

// roleColumnKind determines which values of a column are suspect.
type roleColumnKind int

const (
	notRoleColumn   roleColumnKind = iota
	partitionColumn                // every value except the pupils' role
	statusColumn                   // the values that isNonPupilValue knows
	classColumn                    // a word for an adult among the codes of classes
	markerColumn                   // a word for an adult among any other values, if one is a word for staff
	exceptionColumn                // every value, since the pupils' cells are empty
	staffFlagColumn                // true
	pupilFlagColumn                // false
)

type roleColumn struct {
	index int
	kind  roleColumnKind
}

// hasLabels reports whether `skip` and `keep` can name the column's values. They cannot name a flag's "1" or "no".
func (c roleColumn) hasLabels() bool { return c.kind != staffFlagColumn && c.kind != pupilFlagColumn }

// findRoleColumns examines all rows of the body, so that its result does not depend on `skip`.
func (l *layout) findRoleColumns() (columns []roleColumn) {
	nameColumns := slices.Concat(l.parts...)
	for _, column := range l.filledColumns() {
		if kind := l.classifyRoleColumn(column); kind != notRoleColumn && !slices.Contains(nameColumns, column) {
			columns = append(columns, roleColumn{column, kind})
		}
	}
	return columns
}

func (l *layout) classifyRoleColumn(column int) roleColumnKind {
	cells, header := l.listDisplayedCells(l.body, column), foldHeader(l.header.cell(column))
	headerRole := ruleFor(l.header.cell(column)).role
	isFlag := !slices.ContainsFunc(cells, func(cell string) bool { return !isBooleanWord(cell) })
	isMostlyFilled := 2*len(cells) > len(l.body)
	isAboutAdult := relativeHeader.MatchString(header) || agentHeader.MatchString(header)
	pupilCount, adultCount := countMatches(cells, isPupilValue), countMatches(cells, isAdultValue)
	// One word for a pupil may be a surname or a note, so the words for roles must fill a third of the rows.
	roleCount := pupilCount + adultCount
	hasPupilRole := pupilCount > 0 && roleCount > 1 && 3*roleCount >= len(l.body)
	switch {
	case isFlag && staffFlagHeader.MatchString(header):
		return staffFlagColumn
	case isFlag && pupilFlagHeader.MatchString(header):
		return pupilFlagColumn
	case isAboutAdult && (!hasPupilRole || 3*pupilCount < len(l.body)):
		return notRoleColumn
	case !isMostlyFilled && pupilCount == 0 && (leavingHeader.MatchString(header) || most(cells, isAdultTitle)):
		return exceptionColumn
	case hasPupilRole && (headerRole == groupName || headerRole == setName || column == l.group): // "Learner" is also a level
		return statusColumn
	case hasPupilRole, pupilCount > 0 && headerRole == standing, roleHeader.MatchString(header) && isMostlyFilled:
		return partitionColumn
	case headerRole == standing, roleHeader.MatchString(header):
		return statusColumn
	case adultCount > 0 && 2*countMatches(cells, classCode.MatchString) > len(cells)-adultCount:
		return classColumn
	case slices.ContainsFunc(cells, isStaffWord) && (adultCount == 1 && len(l.body) > 1 || 2*adultCount < len(l.body)):
		return markerColumn
	}
	return notRoleColumn
}

// isLikelyGrouping reports whether column more likely groups the pupils than marks adults, although suspectCount rows
// have a suspect value in it. That is so if it has no word for a pupil, and those rows are over a quarter of all.
func (l *layout) isLikelyGrouping(column roleColumn, suspectCount int) bool {
	return (column.kind == markerColumn || column.kind == partitionColumn) && suspectCount > max(2, len(l.body)/4) &&
		!slices.ContainsFunc(values(l.body, column.index), isPupilValue)
}

// hasRoleIn reports whether labels has one of the roles of r.
func (l *layout) hasRoleIn(r row, labels labelSet) bool {
	return slices.ContainsFunc(l.roleColumns, func(column roleColumn) bool {
		cell := l.getDisplayedCell(r, column.index)
		return cell != "" && column.hasLabels() && labels.containsLabel(cell)
	})
}

// findSuspectRoles returns the values of column, among rows, that may not denote a pupil.
func (l *layout) findSuspectRoles(column roleColumn, rows []row) map[string]bool {
	cells := l.listDisplayedCells(rows, column.index)
	isSuspect := isNonPupilValue
	switch column.kind {
	case partitionColumn:
		isSuspect = buildPartitionPredicate(cells)
	case exceptionColumn:
		isSuspect = func(string) bool { return true }
	case classColumn, markerColumn:
		isSuspect = isAdultValue
	case staffFlagColumn, pupilFlagColumn:
		isSuspect = func(cell string) bool { return booleanWords[strings.ToLower(cell)] == (column.kind == staffFlagColumn) }
	}
	suspects := map[string]bool{}
	for _, cell := range cells {
		if _, isKnown := suspects[cell]; !isKnown {
			suspects[cell] = isSuspect(cell) && (column.index != l.group || !l.form.hasGroup(cell))
		}
	}
	return suspects
}

// buildPartitionPredicate returns the test for a role that is not the pupils'. If cells has no word for a pupil, theirs is
// the majority among the values that are not known to be another's. With no majority, cells are duties rather than roles.
func buildPartitionPredicate(cells []string) func(cell string) bool {
	if slices.ContainsFunc(cells, isPupilValue) {
		return func(cell string) bool { return !isPupilValue(cell) || isNonPupilValue(cell) }
	}
	counts, commonest := map[string]int{}, ""
	unknownCells := slices.DeleteFunc(slices.Clone(cells), isNonPupilValue)
	for _, cell := range unknownCells {
		role := normalizeRole(cell)
		if counts[role]++; counts[role] > counts[commonest] {
			commonest = role
		}
	}
	return func(cell string) bool {
		return isNonPupilValue(cell) || 2*counts[commonest] > len(unknownCells) && normalizeRole(cell) != commonest
	}
}
