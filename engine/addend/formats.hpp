#pragma once

// Puzzles of either game as text. An AnyAttempt is a variant of the two games' Attempts.
//
//   read_puzzles(text)               -> vector<Entry>    every puzzle, in whatever format
//   read_draft(text)                 -> Result<Sketch>   a `draft` for Kakuro's generate
//   read_shape(text)                 -> Result<Puzzle>   an `outline` for it
//   write_puzzle(AnyAttempt, Format) -> Result<Written>  the text, and what it leaves out
//
// After the text, read_puzzles takes the rules for Trails boards that state none, and a GameChoice.
// For a stream of any length, feed a Splitter and give what it cuts to read_clipping.

#include "addend/formats/draft.hpp"
#include "addend/formats/reader.hpp"
#include "addend/formats/shape.hpp"
#include "addend/formats/writer.hpp"
