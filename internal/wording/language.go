// Package wording turns rules and solver steps into sentences in a language.
package wording

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"worksheets/internal/generate/solve"
)

// Language is the phrases of one language file.
type Language struct {
	Tag      string `yaml:"-"` // such as "en"
	Alphabet string `yaml:"-"` // every character that the phrases use

	DecimalMark string `yaml:"decimal_mark"`
	Comma       string `yaml:"comma"`
	Semicolon   string `yaml:"semicolon"`
	And         string `yaml:"and"`
	Or          string `yaml:"or"`
	Space       string `yaml:"space"`
	Divide      string `yaml:"divide"`
	Multiply    string `yaml:"multiply"`

	Title         string `yaml:"title"`
	KeyTitle      string `yaml:"key_title"`
	Answers       string `yaml:"answers"`
	Slides        string `yaml:"slides"`
	Contents      string `yaml:"contents"`
	Name          string `yaml:"name"`
	Class         string `yaml:"class"`
	Date          string `yaml:"date"`
	Score         string `yaml:"score"`
	Total         string `yaml:"total"`
	Product       string `yaml:"product"`
	Example       string `yaml:"example"`
	Page          string `yaml:"page"`
	Sheet         string `yaml:"sheet"`
	Code          string `yaml:"code"`
	Seed          string `yaml:"seed"`
	Easy          string `yaml:"easy"`
	Medium        string `yaml:"medium"`
	Hard          string `yaml:"hard"`
	Expert        string `yaml:"expert"`
	Open          string `yaml:"open"`
	OneAnswer     string `yaml:"one_answer"`
	TaskCheck     string `yaml:"task_check"`
	TaskMend      string `yaml:"task_mend"`
	TaskSwap      string `yaml:"task_swap"`
	TaskFindX     string `yaml:"task_find_x"`
	TaskConstruct string `yaml:"task_construct"`
	IsMagic       string `yaml:"is_magic"`
	Yes           string `yaml:"yes"`
	No            string `yaml:"no"`

	Gap  string `yaml:"gap"`
	Box  string `yaml:"box"`
	Logo string `yaml:"logo"`

	AddToShown       string `yaml:"add_to_shown"`
	AddToSame        string `yaml:"add_to_same"`
	MultiplyToShown  string `yaml:"multiply_to_shown"`
	MultiplyToSame   string `yaml:"multiply_to_same"`
	SomeProducts     string `yaml:"some_products"`
	FindTotal        string `yaml:"find_total"`
	FindSomeTotals   string `yaml:"find_some_totals"`
	UseNumbers       string `yaml:"use_numbers"`
	UseSomeNumbers   string `yaml:"use_some_numbers"`
	CalculateFirst   string `yaml:"calculate_first"`
	UseOtherNumbers  string `yaml:"use_other_numbers"`
	CalculateAll     string `yaml:"calculate_all"`
	CheckSums        string `yaml:"check_sums"`
	CheckProducts    string `yaml:"check_products"`
	AllOpen          string `yaml:"all_open"`
	SomeOpen         string `yaml:"some_open"`
	TipCentre        string `yaml:"tip_centre"`
	TipCentreProduct string `yaml:"tip_centre_product"`
	TipShare         string `yaml:"tip_share"`
	ExampleSum       string `yaml:"example_sum"`
	ExampleProduct   string `yaml:"example_product"`
	RuleCheck        string `yaml:"rule_check"`
	RuleMend         string `yaml:"rule_mend"`
	RuleSwap         string `yaml:"rule_swap"`
	RuleFindX        string `yaml:"rule_find_x"`
	RuleConstruct    string `yaml:"rule_construct"`
	UseTiles         string `yaml:"use_tiles"`
	UseSomeTiles     string `yaml:"use_some_tiles"`
	ToRight          string `yaml:"to_right"`
	ToLeft           string `yaml:"to_left"`
	TopLeft          string `yaml:"top_left"`
	TopRight         string `yaml:"top_right"`
	BottomLeft       string `yaml:"bottom_left"`
	BottomRight      string `yaml:"bottom_right"`
	LessonStart      string `yaml:"lesson_start"`
	LessonTop        string `yaml:"lesson_top"`
	LessonSide       string `yaml:"lesson_side"`
	LessonTaken      string `yaml:"lesson_taken"`
	LessonCorner     string `yaml:"lesson_corner"`
	LessonDone       string `yaml:"lesson_done"`
	LessonCount      string `yaml:"lesson_count"`
	LessonOpposite   string `yaml:"lesson_opposite"`
	LessonQuarter    string `yaml:"lesson_quarter"`
	LessonQuarters   string `yaml:"lesson_quarters"`
	LessonAbove      string `yaml:"lesson_above"`
	LessonBeside     string `yaml:"lesson_beside"`

	Row      string `yaml:"row"`
	Column   string `yaml:"column"`
	Diagonal string `yaml:"diagonal"`

	FullLine        string `yaml:"full_line"`
	LastGap         string `yaml:"last_gap"`
	LastGapBrief    string `yaml:"last_gap_brief"`
	OtherGap        string `yaml:"other_gap"`
	Calculate       string `yaml:"calculate"`
	Centre          string `yaml:"centre"`
	CentreTotal     string `yaml:"centre_total"`
	CentreEnds      string `yaml:"centre_ends"`
	OnlyNumber      string `yaml:"only_number"`
	OnlyPlace       string `yaml:"only_place"`
	Needs           string `yaml:"needs"`
	KnownOptions    string `yaml:"known_options"`
	KnownExcluded   string `yaml:"known_excluded"`
	Fits            string `yaml:"fits"`
	Reserved        string `yaml:"reserved"`
	Holds           string `yaml:"holds"`
	Times           string `yaml:"times"`
	TheTotal        string `yaml:"the_total"`
	Combine         string `yaml:"combine"`
	CombineProducts string `yaml:"combine_products"`
	CombineAll      string `yaml:"combine_all"`
	Narrowed        string `yaml:"narrowed"`
	Compare         string `yaml:"compare"`
	ShareOut        string `yaml:"share_out"`
	Suppose         string `yaml:"suppose"`
	IfSo            string `yaml:"if_so"`
	NotListed       string `yaml:"not_listed"`
	Used            string `yaml:"used"`
	RuledOut        string `yaml:"ruled_out"`
	WrongTotal      string `yaml:"wrong_total"`
	NoFit           string `yaml:"no_fit"`
	NoNumber        string `yaml:"no_number"`
	NoPlace         string `yaml:"no_place"`
	Refuted         string `yaml:"refuted"`
	CiteOne         string `yaml:"cite_one"`
	CiteSeveral     string `yaml:"cite_several"`
	AfterStep       string `yaml:"after_step"`
	LineMakes       string `yaml:"line_makes"`
	LineMisses      string `yaml:"line_misses"`
	MostLines       string `yaml:"most_lines"`
	AllAgree        string `yaml:"all_agree"`
	NotAllAgree     string `yaml:"not_all_agree"`
	ShouldBe        string `yaml:"should_be"`
	OnlyCrossing    string `yaml:"only_crossing"`
	OnlyExchange    string `yaml:"only_exchange"`
	CarryOn         string `yaml:"carry_on"`
	Equate          string `yaml:"equate"`
}

// Fill replaces placeholders, given as name and text in turn. Text that has been
// put in is never searched again, so it may itself hold braces.
func Fill(phrase string, pairs ...string) string {
	if !strings.Contains(phrase, "{") {
		return phrase
	}
	var filled strings.Builder
	for {
		before, after, found := strings.Cut(phrase, "{")
		filled.WriteString(before)
		if !found {
			return filled.String()
		}
		text := "{"
		phrase = after
		for i := 0; i < len(pairs); i += 2 {
			if rest, ok := strings.CutPrefix(after, pairs[i]+"}"); ok {
				text, phrase = pairs[i+1], rest
			}
		}
		filled.WriteString(text)
	}
}

// Capitalised gives text a capital letter.
func Capitalised(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}

// Level names a level as the key prints it.
func (l *Language) Level(level solve.Level) string {
	return [...]string{l.Easy, l.Medium, l.Hard, l.Expert, l.Open}[level-solve.Easy]
}
