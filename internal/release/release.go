// Package release holds the program's version, which every key prints.
package release

// Version is set from the tag when an archive is built.
var Version = "0.2.0"
