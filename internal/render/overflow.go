package render

// overflow records how a block that does not fit whole below its heading is divided among pages.
type overflow struct {
	isDeferred bool // it starts the page after its heading
	isSplit    bool // its tray, list and steps may continue on later pages
}

// overflowOptions is in order of preference.
var overflowOptions = []overflow{{}, {isDeferred: true}, {isSplit: true}, {isDeferred: true, isSplit: true}}

// fitBlock limits the cell sizes of b to availableHeight, and reports whether they are still legible. If the run
// allows overflow, b may also compress its cells and use later pages, which have pageHeight.
func (r *run) fitBlock(b *block, availableHeight, pageHeight float64) bool {
	if !r.allowsOverflow {
		return b.placeNotes(r.composer, availableHeight)
	}
	for magnified := range r.listMagnifiedBlocks(*b) {
		for _, canFlatten := range []bool{false, true} {
			magnified.isCompressible, magnified.canFlatten = true, canFlatten
			if fitted, ok := r.selectOverflow(magnified, availableHeight, pageHeight); ok {
				*b = fitted
				return true
			}
		}
	}
	return false
}

// selectOverflow returns b with the first of overflowOptions in which it fits, and reports whether there is one.
func (r *run) selectOverflow(b block, availableHeight, pageHeight float64) (block, bool) {
	for _, option := range overflowOptions {
		trial, height := b, availableHeight
		trial.overflow = option
		if option.isDeferred {
			height = pageHeight
		}
		if trial.placeNotes(r.composer, height) && trial.canPaginateAppendices(r.composer, pageHeight) {
			return trial, true
		}
	}
	return b, false
}
