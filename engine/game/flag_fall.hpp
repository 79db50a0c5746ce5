#pragma once

#include "game/pgn_record.hpp"

namespace vancura {

/// Whether the record says that one player's time ran out: in its `Termination` tag, or in a closing comment
/// of the form that match runners and servers write. A person's remark about the clock does not count.
bool tells_of_flag_fall(const PgnRecord& record);

}  // namespace vancura
