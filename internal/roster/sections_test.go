package roster_test

import "testing"

func TestAdultHeadingStandsForTheRowsUnderIt(t *testing.T) {
	for _, heading := range []string{"Adults", "Teaching assistants", "Support Staff"} {
		for _, file := range []rosterFile{
			newTXT("Mia Berg\nBob Hay\n\n" + heading + "\nAl Lim\nCy Dean"),
			newCSV("Name,Class\nMia Berg,5B\nBob Hay,5B\n,\n" + heading + ",\nAl Lim,5B\nCy Dean,"),
			newTXT(heading + ":\nAl Lim\nCy Dean\n\nMia Berg\nBob Hay"),
		} {
			_, err := file.parseRoster(t)
			fixes := listFixes(err)
			if len(fixes) != 2 {
				t.Fatalf("%q: got error %v, expected two fixes", file.data, err)
			}
			if class, err := file.parseWithSetting(t, fixes[0]); err != nil || formatPupils(class) != twoPupils {
				t.Errorf("%q with %s: got %q and error %v, expected %q", file.data, fixes[0], formatPupils(class), err, twoPupils)
			}
		}
	}
	file := newTXT("Mia Berg\nBob Hay\n\nAdults\nAl Lim\nCy Dean")
	checkPupils(t, file.withSettings("skip: [Adults]"), twoPupils)
	checkPupils(t, file.withSettings("skip: [Adults], keep: [Al Lim]"), twoPupils+"|Al Lim")
	checkQuestion(t, file.withSettings("skip: [Adults, Al Lim]"), "`Cy Dean`", twoPupils, twoPupils+"|Cy Dean")
}

func TestUnknownHeadingAfterABlankLineRaisesAQuestion(t *testing.T) {
	checkQuestion(t, newTXT("Mia Berg\nBob Hay\n\nLunchtime helpers\nAl Lim"), "heading of the rows under it",
		twoPupils+"|Al Lim", twoPupils+"|Lunchtime helpers|Al Lim", twoPupils)
}

func TestPupilsAfterABlankLineOrATitleAreKept(t *testing.T) {
	checkPupils(t, newTXT("Mia Berg\n\nBob Hay\nGrace Staff\nAl Lim"), twoPupils+"|Grace Staff|Al Lim")
	checkPupils(t, newTXT("Mia Berg\n\nNew starters\nBob Hay").withSettings("skip: [New starters]"), twoPupils)
	checkPupils(t, newCSV("Class list,5B\nName,Class\nMia Berg,5B\nBob Hay,5B"), twoPupils)
	checkPupils(t, newTXT("Class 5B\nTeacher\nMia Berg\nBob Hay").withSettings("skip: [Class 5B, Teacher]"), twoPupils)
}

func TestSkipDropsNoPupilsUnderARowThatResemblesAHeading(t *testing.T) {
	for _, name := range []string{"Minh Ta", "Luc Parent"} {
		file := newTXT("Mia Berg\nBob Hay\n\n" + name + "\nAl Lim")
		checkPupils(t, file, twoPupils+"|"+name+"|Al Lim")
		checkPupils(t, file.withSettings("skip: ["+name+"]"), twoPupils+"|Al Lim")
	}
	file := newCSV("Name,Class\nMia Berg,5B\nBob Hay,5B\nTA,\nAl Lim,5B").withSettings("skip: [TA]")
	checkQuestion(t, file, "`Al Lim`", twoPupils, twoPupils+"|Al Lim")
}

func TestUnnumberedFooterRaisesAQuestion(t *testing.T) {
	const numbered = "序号,姓名,性别\n1,王芳,女\n2,李明,男\n"
	for footer, name := range map[string]string{"班主任,刘洋,": "刘洋", "合计,2人,": "2人", ",担任 山田,": "担任 山田"} {
		checkQuestion(t, newCSV(numbered+footer), "has no number", "王芳|李明", "王芳|李明|"+name)
	}
	checkPupils(t, newCSV(numbered+",刘洋,男"), "王芳|李明|刘洋")
	checkPupils(t, newCSV("Name,Mark\nMia Berg,1\nBob Hay,2\nAl Lim,absent"), twoPupils+"|Al Lim")
}
