package generate

import "fmt"

// Setting is a part of a Request. What users call it is for the config to say.
type Setting int

// The settings.
const (
	Order Setting = iota + 1
	Kind
	Step
	Offset
	Start
	Total
	Numbers
	Level
	BlankRatio
	BlankCount
	Method
	ShowNumbers
	Count
	Grid
	Calculate
	Activity
)

// Refusal says why a request cannot be served.
type Refusal struct {
	Settings []Setting // at fault, the likeliest first
	Message  string
	Hint     string
	Cures    []Cure
}

// Cure is a change that might mend a request. One with a Value is to be tried before it is offered.
type Cure struct {
	Setting       Setting
	Value         string // as a user would write it
	Before, After string // words around the setting
}

func (r *Refusal) Error() string { return r.Message }

func refuse(setting Setting, format string, args ...any) *Refusal {
	return &Refusal{Settings: []Setting{setting}, Message: fmt.Sprintf(format, args...)}
}

func (r *Refusal) hint(text string) *Refusal {
	r.Hint = text
	return r
}

func (r *Refusal) or(settings ...Setting) *Refusal {
	r.Settings = append(r.Settings, settings...)
	return r
}

func (r *Refusal) try(cures ...Cure) *Refusal {
	r.Cures = append(r.Cures, cures...)
	return r
}

func set[T int | string | bool](setting Setting, value T) Cure {
	return Cure{Setting: setting, Value: fmt.Sprint(value)}
}

func (c Cure) saying(after string) Cure {
	c.After = after
	return c
}
