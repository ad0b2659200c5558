//! Draws Sudoku and Futoshiki as SVG pictures and PDF books.
