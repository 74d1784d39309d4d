// The raster's lettering: printable ASCII, five dots across and nine down.
#pragma once

#include "warren/io/detail/words.hpp"

namespace warren::detail {

// From the space on. A row is one digit in base 32, whose high bit is the left dot, so "ehhvhhh" is
//
//   e  .###.
//   h  #...#   and so on to the foot of an A. Rows left out at the end are blank.
inline constexpr auto letter_rows = words(
    "", "4444404", "aa", "aavavaa", "4fke5u4", "pp248jj", "ck8liid", "44",                       //
    "2488842", "8422248", "04lel4", "044v44", "00000448", "000e", "0000004", "122488g",          //
    "ehhlhhe", "4c4444e", "eh1248v", "u11e11u", "26aiv22", "vgu11he", "egguhhe", "v122444",      //
    "ehhehhe", "ehhf11e", "0040004", "00400448", "0248420", "00v0v", "0842480", "eh12404",       //
    "ehnlnge", "ehhvhhh", "uhhuhhu", "ehggghe", "uhhhhhu", "vgguggv", "vgguggg", "ehgjhhf",      //
    "hhhvhhh", "e44444e", "7111hhe", "hikokih", "ggggggv", "hrllhhh", "hpljhhh", "ehhhhhe",      //
    "uhhuggg", "ehhhlid", "uhhuihh", "fgge11u", "v444444", "hhhhhhe", "hhhhaa4", "hhhllrh",      //
    "hha4ahh", "hha4444", "v1248gv", "e88888e", "g884221", "e22222e", "4ah", "0000000v",         //
    "84", "00e1fhf", "gguhhhu", "00fgggf", "11fhhhf", "00ehvgf", "78u8888", "00fhhhf1e",         //
    "gguhhhh", "40c444e", "20622222s", "gghisih", "c444446", "00ullll", "00uhhhh", "00ehhhe",    //
    "00uhhhugg", "00fhhhf11", "00mpggg", "00fge1u", "88u8887", "00hhhhf", "00hhaa4", "00hllla",  //
    "00ha4ah", "00hhhhf1e", "00v248v", "6448446", "4444444", "c44244c", "008l2");
static_assert(letter_rows.size() == 95);

// Whether a printable letter has a dot there.
constexpr bool has_dot(char letter, Point at) {
  const std::string_view rows = letter_rows[letter - ' '];
  if (at.x > 4 || to_size(at.y) >= rows.size()) return false;
  const char digit = rows[to_size(at.y)];
  return ((digit <= '9' ? digit - '0' : digit - 'a' + 10) >> (4 - at.x) & 1) != 0;
}

}  // namespace warren::detail
