package batch

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"worksheets/internal/config"
	"worksheets/internal/diag"
	"worksheets/internal/fold"
	"worksheets/internal/render"
	"worksheets/internal/roster"
	"worksheets/internal/wording"
)

// course is what one group does: its lots, by section.
type course struct {
	group   config.Text
	lots    [][]*lot
	puzzles int
	design  *render.Design
	sets    []*Sheet
	pupils  int
}

// planSheets lists a worksheet's sheets, and reports whether all their settings could be read.
func (p *planner) planSheets(w *Worksheet) bool {
	groups := w.config.Groups
	if groups == nil {
		groups = []*config.Group{nil}
	}
	var courses []*course
	sound, room := true, config.MostPuzzles-p.Puzzles
	for _, group := range groups {
		c, ok := p.planCourse(w, group, room)
		if p.Puzzles > config.MostPuzzles {
			return false
		}
		courses, sound, room = append(courses, c), sound && ok, room-c.puzzles
	}
	if w.config.Roster != nil {
		p.planPupils(w, courses)
	} else {
		p.planVersions(w, courses)
	}
	return sound
}

func (p *planner) planCourse(w *Worksheet, group *config.Group, room int) (c *course, sound bool) {
	c, sound = &course{design: p.designFor(w, group)}, true
	if group != nil {
		c.group = group.Name
		p.checkPrintable(w.Design.Fonts, c.group)
	}
	for _, section := range w.config.Sections {
		lots, err := w.config.Lots(section, group, room-c.puzzles)
		p.problems.Add(section.At.First(), err)
		if _, tooMany := errors.AsType[*config.TooMany](err); tooMany {
			p.Puzzles = config.MostPuzzles + 1
			break
		}
		first := len(w.lots)
		for _, l := range lots {
			l.Explained = w.config.Explain || w.config.Slides
			w.lots, c.puzzles = append(w.lots, &lot{Lot: l, group: group}), c.puzzles+l.Count
		}
		c.lots, sound = append(c.lots, w.lots[first:]), sound && lots != nil
	}
	if sound && c.puzzles == 0 && p.Puzzles <= config.MostPuzzles {
		at := w.config.At.First("count", "sections")
		if group != nil {
			at = group.Name.At
		}
		p.problems.Add(at, at.Errorf("with `count: 0` throughout, this sheet has no puzzles").WithHint("raise one; `count: 0` is for a section of text among others"))
		return c, false
	}
	return c, sound
}

// addSheet reports false once the build has passed its limit.
func (p *planner) addSheet(w *Worksheet, c *course, s *Sheet) bool {
	if p.Puzzles += max(1, c.puzzles); p.Puzzles > config.MostPuzzles {
		p.problems.Add(w.config.At.First("versions", "roster", "count"), &config.TooMany{})
		return false
	}
	s.Group, s.lots, s.design = c.group.Value, c.lots, c.design
	w.Sheets = append(w.Sheets, s)
	return true
}

// planVersions labels sheets A, B, C or, for versions of groups, A1, A2, B1. The
// first version's puzzles stay the same when more are asked for.
func (p *planner) planVersions(w *Worksheet, courses []*course) {
	versions := max(1, w.config.Versions)
	for i, c := range courses {
		for version := range versions {
			s := &Sheet{Label: wording.ColumnName(i + version), identity: fmt.Sprintf("version %d of %s", version, fold.Case(c.group.Value))}
			if len(courses) > 1 && versions > 1 {
				s.Label = wording.ColumnName(i) + strconv.Itoa(version+1)
			}
			s.Version, s.Lone = s.Label, len(courses)*versions == 1
			if !p.addSheet(w, c, s) {
				return
			}
		}
	}
}

func (p *planner) planPupils(w *Worksheet, courses []*course) {
	class, grouped := p.readRoster(w.config), w.config.Groups != nil
	var names, folded []string
	for _, c := range courses {
		names, folded = append(names, c.group.Value), append(folded, fold.Case(c.group.Value))
	}
	if grouped && class.Pupils != nil && class.GroupColumn == "" {
		at, cure := w.config.At["roster"], "give it the columns “name” and “group”"
		if class.GroupCure != "" {
			cure = "say which column has them, such as " + class.GroupCure
		}
		p.problems.Add(at, at.Errorf("`groups` is set, but this roster does not give each pupil’s group").WithHint("%s, or remove `groups`", cure))
		return
	}
	if w.planSets(courses); len(w.sets) > 0 && countOfSheets(w.sets) > config.MostPuzzles {
		p.problems.Add(w.config.At["puzzle_sets"], &config.TooMany{})
		return
	}
	unknown := map[string]bool{}
	for _, pupil := range class.Pupils {
		p.checkPrintable(w.Design.Fonts, config.Text{Value: pupil.Name, At: pupil.At})
		group := 0
		if grouped {
			group = slices.Index(folded, fold.Case(pupil.Group))
		}
		if group < 0 {
			if pupil.Group == "" || !unknown[pupil.Group] {
				p.problems.Add(pupil.At, unknownGroup(pupil, names))
			}
			unknown[pupil.Group] = true
			continue
		}
		s := &Sheet{Pupil: pupil.Name, Label: pupil.Name}
		if c := courses[group]; c.sets != nil {
			s.set = c.sets[c.pupils%len(c.sets)]
			s.Version = s.set.Version
			c.pupils++
		}
		if own := courses[group].design; own != &w.Design {
			p.checkPrintable(own.Fonts, config.Text{Value: pupil.Name, At: pupil.At})
		}
		if !p.addSheet(w, courses[group], s) {
			return
		}
	}
}

// planSets gives every group its sets, so that none depends on who is in the class.
func (w *Worksheet) planSets(courses []*course) {
	for _, c := range courses {
		for i := range w.config.PuzzleSets {
			set := &Sheet{lots: c.lots, identity: fmt.Sprintf("set %d of %s", i, fold.Case(c.group.Value))}
			set.Version = wording.ColumnName(len(w.sets))
			c.sets, w.sets = append(c.sets, set), append(w.sets, set)
		}
	}
}

func unknownGroup(pupil roster.Pupil, known []string) error {
	problem := pupil.At.Errorf("the group `%s` is not in `groups`", pupil.Group)
	if pupil.Group == "" {
		problem = pupil.At.Errorf("this pupil has no group")
	}
	return problem.WithHint("use one of %s, or add or rename one in `groups`", strings.Join(known, ", "))
}

func (p *planner) readRoster(w *config.Worksheet) roster.Roster {
	var class roster.Roster
	if len(w.Roster.Names) > roster.MostRows {
		p.problems.Add(w.At["roster"], roster.TooLong(w.At["roster"]))
		return class
	}
	for _, name := range w.Roster.Names {
		pupil, err := roster.NewPupil(name.Value, "", name.At)
		p.problems.Add(name.At, err)
		class.Pupils = append(class.Pupils, pupil)
	}
	source := "the config"
	if path, form := w.Roster.Path, w.Roster.Form; w.Roster.Names == nil {
		source = path.Value
		for _, group := range w.Groups {
			form.Groups = append(form.Groups, group.Name.Value)
		}
		read := func(data []byte) (roster.Roster, error) { return roster.Parse(path.Value, data, form) }
		way, _ := json.Marshal(form) // plain data always can be
		class = p.assets.rosters.load(p, path, string(way), roster.MostMiB, read)
	}
	p.Readings = append(p.Readings, Reading{class, source, w.At["roster"]})
	return class
}

// Reading is how a roster was read.
type Reading struct {
	Class  roster.Roster
	Source string
	At     diag.Place // of the setting
}

// String holds no pupil's name, since logs are kept.
func (r Reading) String() string {
	class, source := r.Class, r.Source
	if class.SheetName != "" {
		source += ", sheet “" + class.SheetName + "”"
	}
	text := fmt.Sprintf("Read %d pupils from %s", len(class.Pupils), source)
	if len(class.Pupils) == 1 {
		text = "Read 1 pupil from " + source
	}
	if class.NameColumns != nil {
		text += ": names from " + strings.Join(class.NameColumns, " and ")
	}
	if class.GroupColumn != "" {
		text += ", groups from " + class.GroupColumn
	}
	if class.LeftOut != nil {
		text += ". Left out " + strings.Join(class.LeftOut, ", ")
	}
	if count := class.CountRepeatedNames(); count == 1 {
		text += ". 1 name repeats"
	} else if count > 1 {
		text += fmt.Sprintf(". %d names repeat", count)
	}
	return diag.Printable(text) + "."
}
