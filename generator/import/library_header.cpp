#include <fmt/ranges.h>

#include <algorithm>

#include "core/json.hpp"
#include "generator/entries.hpp"
#include "generator/import/destination.hpp"
#include "generator/import/header_entries.hpp"
#include "generator/render.hpp"
#include "generator/template_data.hpp"

namespace shardtune::importing {
namespace {

// How the comment lines start that say where an entry is from. The first is rocPRIM's own.
constexpr std::string_view based_on = "// Based on ";
constexpr std::string_view measured_on = "// Measured on ";
constexpr std::string_view borrowed_from = "// Borrowed from ";

bool mentions(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }

std::string without_provenance(std::string_view comments) {
  std::string kept;
  while (!comments.empty()) {
    const std::string_view line = comments.substr(0, comments.find('\n') + 1);
    if (!line.starts_with(based_on) && !line.starts_with(measured_on) && !line.starts_with(borrowed_from)) kept += line;
    comments.remove_prefix(line.size());
  }
  return kept;
}

// An entry of the header as it was read, and what is to become of it.
struct EditedEntry : HeaderEntry {
  bool removed = false;
  std::string new_provenance;
  std::string new_base;
  std::string new_exceptions;

  [[nodiscard]] bool borrowed() const { return mentions(comments, borrowed_from); }
  [[nodiscard]] bool is_entry_of(const Box& box) const {
    return region.understood && !base.empty() && !architecture.empty() && region.box == box;
  }
  [[nodiscard]] bool generated() const {
    return is_entry_of(region.box) && !enabled_if.empty() && mentions(comments, based_on);
  }
};

class LibraryHeader : public Destination {
 public:
  LibraryHeader(const LibraryStudy& study, const Path& folder, Remarks& remarks)
      : study_(study), path_(folder / study.output.file), remarks_(remarks) {
    if (std::filesystem::exists(path_)) text_ = read_file(path_);
    if (text_.empty()) {
      std::vector<std::string> none;
      text_ = render(study.variable("library_template"), template_data(study, {}, none));
    }
    const Path enumeration = folder / ".." / ".." / "config_types.hpp";
    known_architectures_ =
        std::filesystem::exists(enumeration) ? read_file(enumeration) : study.variable("architectures");
    try {
      HeaderEntries header = read_header_entries(study, text_);
      end_ = header.end;
      for (HeaderEntry& entry : header.entries) entries_.push_back({std::move(entry)});
    } catch (const Error& error) {
      fail("{}: {}", path_.string(), error.what());
    }
  }

  [[nodiscard]] std::string objection_to(const std::string& architecture) const override {
    const bool has_a_value = architecture_number(architecture) != architecture || has_enumerator(architecture);
    return has_a_value ? "" : "rocPRIM's headers cannot name it; --overlay can";
  }

  [[nodiscard]] Candidate entry(const Target& target, const Classes& slot) const override {
    const Box box = box_of(study_, slot);
    const std::string number = architecture_number(target.architecture);
    const auto found = std::ranges::find_if(entries_, [&](const EditedEntry& entry) {
      return entry.architecture == number && entry.is_entry_of(box) && !entry.borrowed();
    });
    return found == entries_.end() ? Candidate{} : candidate_in(study_, found->base);
  }

  int write(const std::vector<Winner>& winners, std::map<Path, std::string>& files) override {
    for (const Winner& winner : winners) {
      if (!winner.verdict.winner.empty()) set(winner.target.architecture, winner);
    }
    for (const auto& [borrower, lender] : study_.pairs("borrow")) lend(winners, lender, borrower);
    if (changed_ > 0) files[path_] = edited_text();
    return changed_;
  }

 private:
  [[nodiscard]] bool has_enumerator(const std::string& architecture) const {
    if (!architecture.starts_with("gfx")) return false;
    const std::string_view known = known_architectures_;
    for (std::size_t at = known.find(architecture); at != std::string_view::npos;
         at = known.find(architecture, at + 1)) {
      const std::string_view next = known.substr(at + architecture.size(), 1);
      if (next.empty() || next == " " || next == "=") return true;
    }
    return false;
  }

  std::vector<EditedEntry*> entries_reaching(const std::string& architecture, const Box& box) {
    const std::string number = architecture_number(architecture);
    std::vector<EditedEntry*> reaching;
    for (EditedEntry& entry : entries_) {
      const bool applies = entry.architecture.empty() || entry.architecture == number;
      if (applies && !entry.removed && entry.region.reaches(box)) reaching.push_back(&entry);
    }
    return reaching;
  }

  // An architecture with results or entries of its own takes no new loans, but its old ones are kept up to date.
  void lend(const std::vector<Winner>& winners, const std::string& lender, const std::string& borrower) {
    const auto is_own_result = [&](const Winner& winner) { return winner.target.architecture == borrower; };
    const auto is_own_entry = [number = architecture_number(borrower)](const EditedEntry& entry) {
      return entry.architecture == number && !entry.borrowed();
    };
    const bool has_own = std::ranges::any_of(winners, is_own_result) || std::ranges::any_of(entries_, is_own_entry);
    for (const Winner& winner : winners) {
      if (winner.target.architecture != lender || winner.verdict.winner.empty()) continue;
      const Box box = box_of(study_, winner.slot);
      const std::vector<EditedEntry*> reaching = entries_reaching(borrower, box);
      const bool measured = std::ranges::any_of(
          winners, [&](const Winner& own) { return is_own_result(own) && overlap(box, box_of(study_, own.slot)); });
      const bool on_loan = !reaching.empty() && std::ranges::all_of(reaching, &EditedEntry::borrowed);
      if (!has_own || (on_loan && !measured)) set(borrower, winner);
    }
  }

  [[nodiscard]] std::string provenance_lines(const std::string& architecture, const Winner& winner) const {
    std::vector<std::string> types;
    types.reserve(winner.slot.size());
    for (std::size_t i = 0; i < winner.slot.size(); ++i) {
      types.push_back(fmt::format("{} = {}", study_.selectors[i].name, comment_text(spell(winner.slot[i].value))));
    }
    return fmt::format("{}{}\n{}{}\n", based_on, fmt::join(types, ", "),
                       architecture == winner.target.architecture ? measured_on : borrowed_from,
                       provenance(winner.target, winner.verdict));
  }

  void set(const std::string& architecture, const Winner& winner) {
    const Box box = box_of(study_, winner.slot);
    const std::vector<EditedEntry*> reaching = entries_reaching(architecture, box);
    const auto is_its_own = [&](const EditedEntry* entry) { return entry->is_entry_of(box); };
    const auto is_in_the_way = [&](const EditedEntry* entry) { return entry->generated() && !is_its_own(entry); };
    if (std::ranges::none_of(reaching, is_its_own) || std::ranges::any_of(reaching, is_in_the_way)) {
      add(architecture, winner, reaching);
      return;
    }
    const bool borrowed = architecture != winner.target.architecture;
    for (EditedEntry* entry : reaching) {
      if (!is_its_own(entry)) continue;
      if (entry->borrowed() == borrowed && candidate_in(study_, entry->base) == winner.verdict.winner) continue;
      entry->new_provenance = provenance_lines(architecture, winner);
      entry->new_base = study_.config_of({}, winner.verdict.winner);
      ++changed_;
    }
  }

  // Two entries that both apply to a type do not compile. Generated ones make way for the new one, and the new
  // one makes way for hand-written ones.
  void add(const std::string& architecture, const Winner& winner, const std::vector<EditedEntry*>& reaching) {
    const Box box = box_of(study_, winner.slot);
    Json data = {{"variables", study_.output.variables},
                 {"selectors", selectors_data(study_)},
                 {"entry", entry_data(study_, winner.slot, winner.verdict.winner)},
                 {"architecture", architecture_argument(architecture)},
                 {"exceptions", Json::array()}};
    for (const EditedEntry* entry : reaching) {
      if (entry->generated() || entry->is_entry_of(box)) continue;
      if (entry->condition.empty()) {
        fail("{}: a new entry for {} could clash with this hand-written one; give it an enable_if on plain selectors",
             place_of(*entry), architecture);
      }
      if (entry->region.understood && entry->region.holes.empty() && covers(entry->region.box, box)) {
        remarks_.warnings.insert(place_of(*entry) + ": this hand-written entry stays in force over a measured winner");
        return;
      }
      data["exceptions"].push_back(entry->condition);
    }
    for (EditedEntry* entry : reaching) {
      if (!entry->generated() && !entry->is_entry_of(box)) continue;
      entry->removed = covers(box, entry->region.box);
      if (!entry->removed) entry->new_exceptions += render("rocprim/exception.inja", data);
    }
    if (!entry_template_) entry_template_.emplace("rocprim/entry.inja");
    added_ += provenance_lines(architecture, winner) + entry_template_->render(data) + "\n";
    ++changed_;
  }

  std::string architecture_argument(const std::string& architecture) {
    if (architecture == "unknown" || has_enumerator(architecture)) {
      return fmt::format("static_cast<unsigned int>(target_arch::{})", architecture);
    }
    remarks_.warnings.insert(
        fmt::format("rocPRIM's target_arch has no {}: its entries have the number {}, and apply "
                    "once config_types.hpp knows it",
                    architecture, architecture_number(architecture)));
    return architecture_number(architecture);
  }

  [[nodiscard]] std::string place_of(const HeaderEntry& entry) const {
    return fmt::format("{}:{}", path_.string(),
                       1 + std::ranges::count(text_.substr(0, offset_in(text_, entry.declaration)), '\n'));
  }

  [[nodiscard]] std::string edited_text() const {
    const bool crlf = mentions(text_, "\r\n");
    std::string result;
    std::string_view rest = text_;
    const auto replace = [&](std::string_view old, std::string_view text) {
      result += rest.substr(0, offset_in(rest, old));
      rest.remove_prefix(offset_in(rest, old) + old.size());
      for (const char c : text) {
        if (c == '\n' && crlf && !result.ends_with('\r')) result += '\r';
        result += c;
      }
    };
    for (const EditedEntry& entry : entries_) {
      if (entry.removed || !entry.new_base.empty()) {
        replace(entry.comments, without_provenance(entry.comments) + (entry.removed ? "" : entry.new_provenance));
      }
      if (entry.removed) {
        replace(entry.declaration, "");
        continue;
      }
      if (!entry.new_exceptions.empty())
        replace(entry.enabled_if, fmt::format("({}){}", entry.enabled_if, entry.new_exceptions));
      if (!entry.new_base.empty()) replace(entry.base, entry.new_base);
    }
    replace(std::string_view(text_).substr(end_, 0), added_);
    return result.append(rest);
  }

  const LibraryStudy& study_;
  Path path_;
  Remarks& remarks_;
  std::string text_;
  std::string known_architectures_;  // text that has each of them before a space or =
  std::vector<EditedEntry> entries_;
  std::size_t end_ = 0;
  std::optional<Template> entry_template_;
  std::string added_;
  int changed_ = 0;
};

}  // namespace

std::unique_ptr<Destination> library_header(const LibraryStudy& study, const Path& folder, Remarks& remarks) {
  return std::make_unique<LibraryHeader>(study, folder, remarks);
}

}  // namespace shardtune::importing
