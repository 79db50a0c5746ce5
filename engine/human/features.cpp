#include "human/features.hpp"

#include "human/threats.hpp"
#include "human/winning_chance.hpp"
#include "search/tree/exchange.hpp"

namespace vancura::human {
namespace {

/// One of `Count` cases. A number beyond them counts as the nearest.
template <int Count>
struct Of {
    int value;
    template <class Value>
    explicit Of(Value any) : value(std::clamp(static_cast<int>(any), 0, Count - 1)) {}
    /// Whether there are any.
    explicit Of(Bitboard squares) : Of(static_cast<bool>(squares)) {}
};

using Flag = Of<2>;
using Type = Of<6>;
using TypeOrNone = Of<7>;
using Worth = Of<5>;

/// The case of a number among rising limits.
template <int... Limits>
Of<sizeof...(Limits) + 1> bin(double number) {
    const auto whole = static_cast<int>(number);
    return Of<sizeof...(Limits) + 1>((... + (whole >= Limits)));
}

/// A loss of winning chance, finest where it is small.
auto loss_bin(double loss) {
    return bin<1, 4, 8, 13, 19, 26, 35, 46, 60, 80, 105, 135, 175, 225, 290, 370, 470, 600>(10 * loss);
}
auto coarse_loss_bin(double loss) { return bin<2, 6, 13, 25>(loss); }
auto chance_bin(double chance) { return bin<5, 20, 40, 60, 80, 95>(chance); }

/// Each call is a table with an input for every combination of its cases, and turns one of them on.
template <class List>
class Tables {
public:
    explicit Tables(List& inputs) : inputs_(inputs) { inputs.clear(); }

    template <int... Counts>
    VANCURA_HOT void add_if(bool applies, Of<Counts>... cases) {
        int index = 0;
        ((index = index * Counts + cases.value), ...);
        if (applies) inputs_.push_back(static_cast<std::uint16_t>(size_ + index));
        size_ += (... * Counts);
    }
    template <int... Counts>
    VANCURA_HOT void add(Of<Counts>... cases) {
        add_if(true, cases...);
    }

    int size() const { return size_; }
    void start_at(int size) { size_ = size; }

private:
    List& inputs_;
    int size_ = 0;
};

/// Who attacks what, from the side of the player who is choosing.
struct Tension {
    Reach ours;
    Reach theirs;
    Bitboard our_loose;
    Bitboard their_loose;

    VANCURA_HOT Tension(const Position& position, Color us)
        : ours(position, us),
          theirs(position, !us),
          our_loose(en_prise(position, us, ours, theirs)),
          their_loose(en_prise(position, !us, theirs, ours)) {}
};

Square landing(Move move) { return move.is_castling() ? move.castled_king() : move.to(); }

int material_of(const Position& position, Color side) {
    const auto count = [&](PieceType type) { return position.pieces(side, type).count(); };
    return count(Pawn) + 3 * (count(Knight) + count(Bishop)) + 5 * count(Rook) + 9 * count(Queen);
}

class Describer {
public:
    VANCURA_HOT Describer(const Scene& scene, bool history)
        : scene_(scene),
          position_(scene.position),
          us_(position_.side_to_move()),
          recent_(history ? scene.recent_moves : search::RecentMoves{}),
          history_(history),
          now_(position_, us_),
          best_at_once_(std::ranges::max(scene.glances, {}, &Glance::at_once).at_once),
          best_settled_(std::ranges::max(scene.glances, {}, &Glance::settled).settled),
          best_chance_at_once_(winning_chance(best_at_once_)),
          best_chance_(winning_chance(best_settled_)),
          faces_mate_(!position_.in_check() &&
                      has_mate_in_one(position_.after_null_move(), now_.theirs, now_.ours)),
          occupied_last_turn_(position_.occupied()) {
        for (const search::PastMove& past : std::span(recent_).first(2)) {
            if (!past.move) break;
            if (past.captured == PieceType::None) occupied_last_turn_ -= landing(past.move);
            occupied_last_turn_ |= past.move.from();
        }
        if (const auto& last = recent_[0]; last.move)
            newly_attacked_ =
                attacks_of(make_piece(!us_, last.piece), landing(last.move), position_.occupied());
    }

    template <class List>
    VANCURA_HOT void describe_scene(Tables<List> out, Speed speed) const {
        for (const Square square : position_.occupied()) {
            const Piece piece = position_.piece_on(square);
            out.start_at(0);
            out.add(Flag(color_of(piece) == us_), Type(type_of(piece)), place(square));
        }
        for (const search::PastMove& past : std::span(recent_).first(2)) {
            out.add_if(static_cast<bool>(past.move), Type(past.piece), place(landing(past.move)));
            out.add_if(static_cast<bool>(past.move), place(past.move.from()));
            out.add(TypeOrNone(past.piece), TypeOrNone(past.captured));
        }
        const Bitboard rooks = position_.castling_rooks();
        out.add(Of<3>((rooks & position_.pieces(us_)).count()),
                Of<3>((rooks & position_.pieces(!us_)).count()), Flag(us_));
        out.add(Of<3>(speed));
        out.add(bin<2, 4, 6, 8, 10, 12, 15, 20, 30, 45>(position_.fullmove_number()));
        out.add(Of<16>((position_.occupied().count() - 1) / 2));
        out.add(bin<2, 4, 8, 16, 40>(position_.halfmove_clock()));
        out.add(Of<20>(best_chance_ / 5));
        out.add(bin<-8, -4, -2, -1, 0, 1, 2, 3, 5, 9>(material_of(position_, us_) -
                                                      material_of(position_, !us_)));
        out.add(bin<1, 4, 10>(material_of(position_, us_)), bin<1, 4, 10>(material_of(position_, !us_)));
        out.add(Worth(dearest(position_, now_.our_loose)), Worth(dearest(position_, now_.their_loose)),
                Of<3>(position_.in_check() + 2 * faces_mate_));
        assert(out.size() <= scene_inputs);
    }

    VANCURA_HOT void describe_move(const Glance& glance, MoveFeatures& features) const {
        const Move move = glance.move;
        const Position child = position_.after(move);
        const Play play{glance,
                        move.from(),
                        landing(move),
                        type_of(position_.piece_on(move.from())),
                        position_.captured_by(move),
                        child,
                        Tension(child, us_)};
        Tables out(features.inputs);
        out.add(Type(play.piece), place(play.from));
        out.add(Type(play.piece), place(play.to));
        features.route = {features.inputs[0], features.inputs[1]};
        describe_shape(out, play);
        describe_history(out, play);
        describe_safety(out, play);
        describe_threats(out, play);
        describe_value(out, play);
        assert(out.size() <= move_inputs);
    }

private:
    using MoveTables = Tables<decltype(MoveFeatures::inputs)>;

    struct Play {
        const Glance& glance;
        Square from;
        Square to;
        PieceType piece;
        PieceType captured;
        const Position& child;
        Tension then;

        bool captures() const { return captured != PieceType::None; }
    };

    Of<64> place(Square square) const { return Of<64>(relative(us_, square)); }
    int ranks_gained(Square from, Square to) const {
        return relative_rank(us_, rank_of(to)) - relative_rank(us_, rank_of(from));
    }

    VANCURA_HOT void describe_shape(MoveTables& out, const Play& play) const {
        const Move move = play.glance.move;
        const Type piece(play.piece);
        const Square their_king = position_.king(!us_);
        const Square our_king = position_.king(us_);
        out.add(piece, Of<8>(file_distance(play.from, play.to)),
                Of<15>(7 + ranks_gained(play.from, play.to)));
        out.add_if(move.kind() != Move::Kind::Normal, Of<4>(move.kind()),
                   Flag(move.is_promotion() ? move.promotion() == Queen : play.to > play.from));
        out.add(piece, Of<5>(file_distance(play.to, their_king)),
                Of<9>(4 + ranks_gained(their_king, play.to)));
        out.add(piece, Of<7>(3 + distance(play.to, their_king) - distance(play.from, their_king)));
        out.add(piece, Of<4>(distance(play.from, our_king) - 1), Of<4>(distance(play.to, our_king) - 1));

        const auto pawns_on = [&](Square square) {
            const Bitboard file = file_squares(file_of(square)) - play.from;
            return Of<4>(!!(file & position_.pieces(us_, Pawn)) +
                         2 * !!(file & position_.pieces(!us_, Pawn)));
        };
        out.add(piece, pawns_on(play.from), pawns_on(play.to));
        const bool is_pawn = play.piece == Pawn;
        out.add_if(is_pawn, Flag(is_pawn && !(front_span(us_, play.to) & play.child.pieces(!us_, Pawn))),
                   Of<8>(relative_rank(us_, rank_of(play.to))),
                   Flag(play.then.ours.by[Pawn].contains(play.to)));
        // Kings make for pawns in the ending.
        const auto nearest_pawn = [&](Square square, Color side) {
            int nearest = 7;
            for (const Square pawn : position_.pieces(side, Pawn))
                nearest = std::min(nearest, distance(square, pawn));
            return nearest;
        };
        const bool is_king = play.piece == King;
        for (const Color side : {us_, !us_}) {
            const int before = is_king ? nearest_pawn(play.from, side) : 0;
            out.add_if(is_king, Of<4>(before - 1),
                       Of<3>(is_king ? 1 + nearest_pawn(play.to, side) - before : 0));
        }
        out.add(piece, bin<-6, -3, -1, 0, 1, 2, 4, 7>(play.then.ours.mobility - now_.ours.mobility),
                bin<-2, 0, 1>(play.then.theirs.mobility - now_.theirs.mobility));
    }

    VANCURA_HOT void describe_history(MoveTables& out, const Play& play) const {
        const auto& [theirs, ours, their_former, our_former] = recent_;
        const Type piece(play.piece);
        const Flag captures(play.captures());
        const Bitboard aims = attacks_of(make_piece(us_, play.piece), play.to, play.child.occupied());
        const Square target = landing(theirs.move);
        out.add_if(static_cast<bool>(theirs.move), Of<5>(distance(play.to, target)),
                   Of<4>(distance(play.from, target) - 1), captures,
                   Flag(theirs.captured != PieceType::None));
        out.add_if(static_cast<bool>(theirs.move), piece, Flag(newly_attacked_.contains(play.from)),
                   Flag(newly_attacked_.contains(play.to)), Flag(aims.contains(target)),
                   Flag(aims & newly_attacked_ & position_.pieces(us_)));

        const Square own_target = landing(ours.move);
        const bool moves_again = own_target == play.from;
        out.add_if(static_cast<bool>(ours.move), Of<4>(distance(play.from, own_target)),
                   Of<4>(distance(play.to, ours.move.from())), Of<4>(distance(play.to, own_target) - 1),
                   captures);
        // A move that the last one prepared is likely, and one that was passed over then is not.
        const bool was_open = !moves_again && !(between(play.from, play.to) & occupied_last_turn_) &&
                              occupied_last_turn_.contains(play.to) == play.captures() && play.to != target;
        const Bitboard prepared = attacks_of(make_piece(us_, ours.piece), own_target, position_.occupied());
        out.add_if(static_cast<bool>(ours.move), piece, Of<3>(was_open + 2 * moves_again), captures,
                   Flag(prepared.contains(play.to)), Flag(ours.piece == play.piece));
        out.add_if(static_cast<bool>(our_former.move), Flag(landing(our_former.move) == play.from),
                   Flag(our_former.move.from() == play.to), Flag(landing(their_former.move) == play.to),
                   Flag(moves_again));
        out.add_if(history_ && play.glance.repeats, chance_bin(best_chance_));
    }

    VANCURA_HOT void describe_safety(MoveTables& out, const Play& play) const {
        const Move move = play.glance.move;
        const Tension& then = play.then;
        const Type piece(play.piece);
        const int pawn = search::exchange_value(Pawn);
        const auto wins = [&](int least) { return search::see_reaches(position_, move, least); };
        const Of<5> exchange(wins(-pawn / 2) ? 2 + (play.captures() && wins(pawn / 2)) +
                                                   (play.captures() && wins(3 * pawn / 2))
                                             : wins(-3 * pawn / 2));
        out.add(piece, TypeOrNone(play.captured), exchange);
        out.add(piece, TypeOrNone(now_.theirs.least_attacker(play.from)), Of<3>(now_.ours.count(play.from)),
                Flag(now_.our_loose.contains(play.from)));
        out.add(piece, TypeOrNone(then.theirs.least_attacker(play.to)), Of<3>(then.ours.count(play.to)),
                Flag(then.theirs.twice.contains(play.to)));
        out.add(Worth(dearest(position_, now_.our_loose)),
                Worth(dearest(play.child, then.our_loose - play.to)),
                Worth(dearest(play.child, then.our_loose - now_.our_loose - play.to)));
        const Bitboard attacked = now_.theirs.once & (position_.pieces(us_) - play.from);
        out.add(piece,
                Flag(attacked & ((then.ours.once - now_.ours.once) | (then.ours.twice - now_.ours.twice))),
                Flag(attacked & ((now_.ours.once - then.ours.once) | (now_.ours.twice - then.ours.twice))),
                Flag(attacked - then.theirs.once), Flag(position_.pinned().contains(play.from)));
        const bool allows_mate = has_mate_in_one(play.child, then.theirs, then.ours);
        out.add_if(faces_mate_ || allows_mate, Flag(faces_mate_), Flag(allows_mate));
        out.add_if(position_.in_check(), piece, Flag(play.captures()));

        // A capture from afar or backwards is the one that gets overlooked.
        const Move reply = play.glance.reply;
        out.add_if(static_cast<bool>(reply), Type(type_of(play.child.piece_on(reply.from()))),
                   bin<2, 3, 5>(distance(reply.from(), reply.to())),
                   Flag(ranks_gained(reply.from(), reply.to()) > 0), Flag(reply.to() == play.to),
                   Flag(recent_[0].move && reply.from() == recent_[0].move.to()));
    }

    VANCURA_HOT void describe_threats(MoveTables& out, const Play& play) const {
        const Position& child = play.child;
        const Tension& then = play.then;
        const Type piece(play.piece);
        const Piece mover = make_piece(us_, play.piece);
        const Flag is_safe(!then.our_loose.contains(play.to));
        const Bitboard aims = attacks_of(mover, play.to, child.occupied());
        const Bitboard targets = aims & child.pieces(!us_);
        const auto hits = [&](Bitboard pieces) { return Flag(targets & pieces); };
        out.add_if(static_cast<bool>(targets), piece, hits(child.pieces(Pawn)), hits(child.pieces(Knight)),
                   hits(child.pieces(Bishop)), hits(child.pieces(Rook)), hits(child.pieces(Queen)),
                   hits(child.pieces(King)));
        const Bitboard fresh = then.their_loose - now_.their_loose;
        out.add(Worth(dearest(child, fresh)), Flag(fresh.has_several()), Flag(fresh - aims), is_safe,
                Worth(dearest(position_, now_.their_loose - play.to)));
        out.add(piece, bin<1, 3, 5, 7, 10>((aims - child.pieces(us_) - then.theirs.by[Pawn]).count()),
                Of<3>((targets & then.ours.twice).count()));

        // Pins, skewers and batteries all begin with lining up.
        const Bitboard behind = attacks_of(mover, play.to, child.occupied() - aims) - aims;
        const Bitboard partners = play.piece == Bishop ? child.diagonal_sliders() : child.straight_sliders();
        out.add_if(play.piece >= Bishop && play.piece <= Queen, Of<3>(to_int(play.piece) - to_int(Bishop)),
                   Worth(dearest(child, behind & (child.pieces(!us_) - child.pieces(King)))),
                   Flag(behind.contains(child.king(!us_))), Flag(aims & partners & child.pieces(us_)),
                   Flag(targets & child.pinned()));

        const Bitboard zone = king_attacks(child.king(!us_));
        const auto pressure = [&](const Reach& reach) {
            return (zone & reach.once).count() + (zone & reach.twice).count();
        };
        const Of<4> flights((zone - child.pieces(!us_) - then.ours.once).count());
        out.add(Of<5>(2 + pressure(then.ours) - pressure(now_.ours)), bin<2, 4, 6>(pressure(then.ours)),
                flights);
        out.add_if(child.in_check(), piece, Flag(child.checkers() - play.to), is_safe, flights);
        out.add_if(!child.in_check() && has_mate_in_one(child.after_null_move(), then.ours, then.theirs),
                   is_safe);
    }

    VANCURA_HOT void describe_value(MoveTables& out, const Play& play) const {
        const Glance& glance = play.glance;
        const double loss = best_chance_ - winning_chance(glance.settled);
        const double loss_at_once = best_chance_at_once_ - winning_chance(glance.at_once);
        int better = 0;
        int better_at_once = 0;
        for (const Glance& other : scene_.glances) {
            better += other.settled > glance.settled;
            better_at_once += other.at_once > glance.at_once;
        }
        out.add(loss_bin(loss), Of<3>(play.captures() ? 1 : 2 * play.child.in_check()));
        out.add(loss_bin(loss_at_once), Flag(play.captures()));
        out.add(bin<1, 2, 3, 4, 6, 9, 13, 20>(better), bin<1, 2, 4, 8, 16>(better_at_once));
        // Winning chances say little once a game is decided, but players still tell good from bad.
        out.add(bin<1, 15, 30, 50, 80, 120, 180, 260, 400, 600, 1000, 3000>(best_settled_ - glance.settled),
                chance_bin(best_chance_));
        out.add_if(glance.settled != glance.at_once,
                   bin<-50, 0, 40, 120, 250, 500, 1000>(glance.at_once - glance.settled),
                   coarse_loss_bin(loss));
        const bool mates = glance.settled == search::mate_in(1);
        out.add_if(search::is_mate(glance.settled) || glance.at_once == 0,
                   Of<4>(mates ? 3 : 1 + std::clamp<int>(glance.settled, -1, 1)), Type(play.piece));
    }

    const Scene& scene_;
    const Position& position_;
    Color us_;
    search::RecentMoves recent_;
    bool history_;
    Tension now_;
    search::Score best_at_once_;
    search::Score best_settled_;
    double best_chance_at_once_;
    double best_chance_;
    bool faces_mate_;
    Bitboard occupied_last_turn_;
    Bitboard newly_attacked_;
};

}  // namespace

void Features::describe(const Scene& scene, Speed speed, bool history) {
    moves.resize(scene.glances.size());
    const Describer describer(scene, history);
    describer.describe_scene(Tables(inputs), speed);
    for (std::size_t i = 0; i < moves.size(); ++i) describer.describe_move(scene.glances[i], moves[i]);
}

}  // namespace vancura::human
