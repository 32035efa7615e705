package roster

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"worksheets/internal/fold"
)

// role is what a header says that its column holds.
type role int

const (
	unknown   role = iota
	unrelated      // known to be no part of the pupil's name
	standing       // whether the row is a pupil at all
	someName       // a name, but which is not known
	fullName
	looseName // the whole name, or whichever part has no column of its own
	person    // names, unless another column has them; it may be a number
	firstName
	lastName
	secondLastName
	preferredFirst // used where it is filled in
	preferredLast
	preferredName // a preferred first name beside the parts of a name; otherwise as person
	groupName
	setName // a group, unless another column is
)

// Pieces of headers, folded.
const (
	pupilWord = `(?:of|the|de|del|la|l|des|der)*(?:pupil|student|child|children|learner|eleve|alumn[oa]a?|estudiante|alun+[oai]|schue?ler(?:in|innen)?|学生|學生|生徒|児童)s?`
	firstWord = `forename|firstname|givenname|christianname|prenom|vorname`
	lastWord  = `surname|lastname|familyname|nachname|familienname|nomdefamille`
	// relativeWord marks a column about an adult of the pupil's.
	relativeWord = `parent|guardian|carer|contact|teacher|tutor|mother|father|responsable|eltern|lehr|padre|madre|damae|dopai|家长|保護者`
	// preferredWord qualifies the name that a pupil uses, and ordinalWord a first name after the first.
	preferredWord = `preferred|pref|chosen`
	ordinalWord   = `second|third|other|additional|deuxieme|troisieme|autres?|zweiter|dritter|weitere|[2-9](?:e|eme|nd|rd)?`
)

// headerRule gives a role to the headers that match. An exact match beats a match of some words.
type headerRule struct {
	role    role
	exact   bool
	pattern *regexp.Regexp
}

// headerRules are tried in order.
var headerRules = sync.OnceValue(func() []headerRule {
	is := func(r role, words string) headerRule {
		return headerRule{r, true, regexp.MustCompile(`^(?:` + pupilWord + `)?(?:` + words + `)(?:` + pupilWord + `)?$`)}
	}
	has := func(r role, words string) headerRule { return headerRule{r, false, regexp.MustCompile(words)} }
	return []headerRule{
		has(unrelated, relativeWord),
		is(looseName, `nome?s?|nombres?|^names?$|naam|namn|navn|nimi|nama|isim|nev|jmeno|名字|名前|이름|`+
			foldHeader("όνομα")+`|имя|שם|ال?اسم|اسم|نام|नाम|`+foldHeader("ชื่อ")+`.{0,7}`),
		is(fullName, `(?:full|legal|display)?names?|namelist|listofnames|姓名|氏名|성명|nom(?:br)?ecompleto|nombrey?apellidos?|apellidosy?nombre|`+
			`nomcomplet|nom(?:et)?prenom|prenom(?:et)?nom|vollstandigername|vorundnachname|name(?:und)?vorname|`+
			`cognomee?nome|nomee?cognome|nazwiskoiimie|imieinazwisko|ad[ıi]?soyad[ıi]?|hovaten|фио`),
		{person, true, regexp.MustCompile(`^(?:` + pupilWord + `(?:list)?|kind)$`)},
		is(preferredName, `(?:`+preferredWord+`)name|knownas|goesby`),
		is(firstName, `(?:`+firstWord+`)s?|first|名|primernombre`),
		is(secondLastName, `apellido2|2oapellido|segundoapellido|apellidomaterno`),
		is(lastName, `(?:`+lastWord+`)s?|last|lastinitial|姓|姓氏|성|cognome|sobrenome|longname|langname|apellidos?|apellido1|1erapellido|primerapellido|apellidopaterno`),
		is(preferredLast, `nomdusage|(?:`+preferredWord+`)(?:`+lastWord+`)`),
		is(preferredFirst, `prenomdusage|prenomusuel|rufname|(?:`+preferredWord+`)(?:`+firstWord+`)`),
		is(groupName, `groups?|组|组别|小组|分组|組|組別|grupo|groupe|gruppe`),
		is(setName, `set|level|ability|等级|层次|nivel|niveau`),
		has(standing, `role$|roles$|rolle$|^rol$|status$|statut$|^type$|^[ck]ategor(?:y|ie|ia)$|usertype|enrol+menttype`),
		has(fullName, `(?:`+firstWord+`).*(?:`+lastWord+`)|(?:`+lastWord+`).*(?:`+firstWord+`)`),
		has(someName, `(?:`+ordinalWord+`)(?:`+firstWord+`)|(?:`+firstWord+`)[2-9]$`),
		has(preferredFirst, `rufname|(?:`+preferredWord+`)(?:`+firstWord+`)|(?:`+firstWord+`)(?:`+preferredWord+`)`),
		has(firstName, firstWord),
		has(lastName, lastWord),
		has(setName, `(?:group|groupe|gruppe)(?:name)?$`),
		has(unrelated, `^(?:no|nr|n|sex|age|form|reg|year|id|upn|dob|table|house|team|seat)$|id$|number|numero|mail|user|login|benutzer|`+
			`class|klasse|clase|school|course|curso|section|grade|score|mark|middle|nick|gender|geschlecht|sex[eo]|birth|date|note|comment|`+
			`language|address|town|city|country|phone|号|班|性别|性別`),
		has(someName, `name|nom|apellid|naam|namn|navn|姓|名`),
	}
})

// foldHeader keeps a header's letters and digits, without case or accents.
func foldHeader(header string) string {
	return strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.L, unicode.M, unicode.Nd) {
			return r
		}
		return -1
	}, norm.NFC.String(fold.Name(header)))
}

// mostHeaderBytes keeps a long note from being searched for a header's words.
const mostHeaderBytes = 80

func ruleFor(header string) headerRule {
	if header != "" && len(header) <= mostHeaderBytes {
		folded := foldHeader(header)
		for _, rule := range headerRules() {
			if rule.pattern.MatchString(folded) {
				return rule
			}
		}
	}
	return headerRule{}
}

// roles lists, for each role, the columns whose header has it.
type roles map[role][]int

func readHeader(cells []string) roles {
	exact, partial := roles{}, roles{}
	for column, cell := range cells {
		if rule := ruleFor(cell); rule.exact {
			exact[rule.role] = append(exact[rule.role], column)
		} else {
			partial[rule.role] = append(partial[rule.role], column)
		}
	}
	maps.Copy(partial, exact)
	return partial
}

// weakScore is that of a row whose only known word is such as "Pupils", which may be a title.
const weakScore = 1

// score says how like a header a row is. It is 0 for one that heads no names.
func (r roles) score() int {
	names, others := 0, 0
	for role := range r {
		switch {
		case role == person, role == preferredName:
			names++
		case role >= fullName && role < groupName:
			names += 2
		case role != unknown:
			others++
		}
	}
	if names == 0 {
		return 0
	}
	return names + others
}

// alsoSurnames are headers that people are called, too.
var alsoSurnames = []string{"child", "childs", "kind", "last", "first", "schuler"}

// findHeader returns the index of the header, or -1.
func (t *table) findHeader(form Form) int {
	top := t.rows[:min(len(t.rows), maxRowsAbove)]
	wanted := slices.Clone(form.Name)
	if form.Group != nil {
		wanted = append(wanted, *form.Group)
	}
	wanted = slices.DeleteFunc(wanted, func(c Column) bool { return c.Number > 0 })
	if len(wanted) > 0 {
		return slices.IndexFunc(top, func(r row) bool {
			return !slices.ContainsFunc(wanted, func(c Column) bool { return r.columnsCalled(c.Header) == nil })
		})
	}
	at, best, keep := -1, 0, newLabelSet(form.Keep)
	for i, r := range top {
		isPupil := slices.ContainsFunc(r.cells, func(cell string) bool {
			return (isAlsoGivenName(cell) || r.filled() == 1 && !isPupilWord(cell)) && keep.containsLabel(cell)
		})
		if score := readHeader(r.cells).score(); score > best && !isPupil && t.isSurelyHeader(i, score) {
			at, best = i, score
		}
	}
	return at
}

// isSurelyHeader is false for the likes of "Amara,Child" and "Amara Okafor,Student", and for "Pupils" some way down a plain list.
func (t *table) isSurelyHeader(index, score int) bool {
	r := t.rows[index]
	if len(r.cells) == 1 {
		return index == 0 || score > weakScore && !slices.Contains(alsoSurnames, foldHeader(r.cells[0]))
	}
	if t.isHeaderWordData(index) {
		return false
	}
	for column, cell := range r.cells {
		below := values(t.rows[index+1:], column)
		headsNumbers := hasLetter(cell) && most(below, isCode) && (!isCode(cell) || !most(below, hasLetter))
		isKnown := ruleFor(cell).exact && !slices.Contains(alsoSurnames, foldHeader(cell))
		if headsNumbers || isKnown {
			return true
		}
	}
	hasPartWord := slices.ContainsFunc(r.cells, func(cell string) bool {
		rule := ruleFor(cell)
		return !rule.exact && rule.role >= fullName
	})
	found := readHeader(r.cells)
	return r.filled() == 1 || hasPartWord || found[firstName] != nil && found[lastName] != nil
}

// isHeaderWordData reports whether every header of a name in the row at index is an ordinary value of its column:
// a role such as "Student", or a label that each line repeats.
func (t *table) isHeaderWordData(index int) bool {
	cells := t.rows[index].cells
	otherRows := filterRows(t.rows, func(r row) bool { return !slices.Equal(r.cells, cells) })
	for column, cell := range cells {
		if role := ruleFor(cell).role; role < fullName || role >= groupName {
			continue
		}
		others := values(otherRows, column)
		isAlike := func(other string) bool { return other == cell || isPupilWord(cell) && isRoleWord(other) }
		if others == nil || 2*countMatches(others, isAlike) < len(others) {
			return false
		}
	}
	return true
}

func (r row) columnsCalled(header string) (columns []int) {
	wanted := cmp.Or(foldHeader(header), header)
	for column, cell := range r.cells {
		if cmp.Or(foldHeader(cell), cell) == wanted {
			columns = append(columns, column)
		}
	}
	return columns
}
