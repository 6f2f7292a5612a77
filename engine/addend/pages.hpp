#pragma once

// Puzzles of either game as pictures and books. A Drawing is a list of boxes, lines and text.
//
//   with_answer(AnyAttempt)                 -> Result<AnyAttempt>
//   draw::picture(AnyAttempt)               -> Drawing
//   draw::write_svg(Drawing)                -> string
//   print::prove(AnyAttempt)                -> Result<Item>  fit to add to a Manuscript
//   print::typeset(Manuscript, BookOptions) -> Result<Book>  whose pages are Drawings

#include "addend/draw/svg.hpp"
#include "addend/games/picture.hpp"
#include "addend/print/book.hpp"
