#include "game/flag_fall.hpp"

#include "support/text.hpp"

namespace vancura {
namespace {

/// In small letters, with single spaces and no full stop.
std::string plain_sentence(std::string_view text) {
    std::string sentence;
    for (const std::string_view word : split_words(text))
        sentence += (sentence.empty() ? "" : " ") + to_lower(word);
    if (sentence.ends_with('.')) sentence.pop_back();
    return sentence;
}

/// The tag may hold players' names, so only whole words count.
bool tag_tells_of_flag(std::string_view termination) {
    std::string tag = ' ' + plain_sentence(termination) + ' ';
    std::ranges::replace_if(
        tag, [](char c) { return std::string_view(",.:;()_").find(c) != std::string_view::npos; }, ' ');
    const auto says = [&](std::string_view words) { return tag.find(words) != std::string::npos; };
    if (says(" both ") || says(" by resignation ") || says(" by agreement ")) return false;
    return tag == " time " || says(" time forfeit") || says(" on time ") || says(" out of time ") ||
           says(" timeout ");
}

/// A closing comment, less the clocks, scores and overruns that hosts put around their sentence.
std::string hosts_sentence(std::string_view comment) {
    comment = trim(comment);
    while (comment.starts_with("[%") && comment.find(']') != std::string_view::npos)
        comment = trim(comment.substr(comment.find(']') + 1));
    if (comment.ends_with(')') || comment.ends_with(']'))
        comment = comment.substr(0, comment.find_last_of("(["));
    const std::string_view first = comment.substr(0, comment.find_first_of(" ,"));
    if (first == "book" || first.find('/') != std::string_view::npos ||
        first.find_first_of("+-0123456789") == 0)
        comment.remove_prefix(comment.rfind(',') + 1);
    std::string sentence = plain_sentence(comment);
    for (const std::string_view result : {"1-0 ", "0-1 ", "1/2-1/2 "}) {
        if (sentence.starts_with(result)) sentence.erase(0, result.size());
    }
    return sentence;
}

bool comment_tells_of_flag(const PgnRecord& record, std::string_view comment) {
    const std::string sentence = hosts_sentence(comment);
    for (const std::string_view whole :
         {"time forfeit", "timeout", "draw by timeout vs insufficient material",
          "game drawn by timeout vs insufficient material", "draw by time and insufficient material",
          "drawn because time ran out against a side that cannot mate"}) {
        if (sentence == whole) return true;
    }
    for (const std::string_view player :
         {std::string_view("White"), std::string_view("Black"), record.tag("White"), record.tag("Black")}) {
        const std::string subject = plain_sentence(player) + ' ';
        if (!sentence.starts_with(subject)) continue;
        const std::string_view rest = std::string_view(sentence).substr(subject.size());
        if (rest.starts_with("ran out of time and ") && rest.ends_with(" has no material to mate"))
            return true;
        for (const std::string_view verdict :
             {"loses on time", "lost on time", "wins on time", "won on time", "forfeits on time",
              "wins by time forfeit", "ran out of time"}) {
            if (rest == verdict) return true;
        }
    }
    return false;
}

}  // namespace

bool tells_of_flag_fall(const PgnRecord& record) {
    return tag_tells_of_flag(record.tag("Termination")) ||
           comment_tells_of_flag(record, record.closing_comment());
}

}  // namespace vancura
