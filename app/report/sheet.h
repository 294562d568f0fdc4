// Findings as tables of plain text, which the terminal, Markdown, the editor and the report each show in their way.
#pragma once

#include "engine/model/records/project.h"

#include <QString>

#include <ranges>

namespace craftwright::report {

enum class Mood { Plain, Good, Caution, Bad };

struct Sheet {
    struct Column {
        enum class Content { Words, Figures };

        Column(const char* text, Content kind = Content::Words) : heading(text), content(kind) {}
        Column(std::string text, Content kind = Content::Words) : heading(std::move(text)), content(kind) {}

        std::string heading;
        Content content;
    };
    struct Cell {
        Cell(const char* words = "") : text(words) {}
        Cell(std::string words, std::optional<double> figure = {}, Mood tone = Mood::Plain)
            : text(std::move(words)), number(figure), mood(tone)
        {
        }

        std::string text;
        /// What it is sorted by.
        std::optional<double> number;
        Mood mood = Mood::Plain;
    };
    struct Row {
        std::vector<Cell> cells;
        /// What it is about.
        std::optional<RecordRef> record;
        /// A file, shown before its first cell.
        std::string picture;
    };

    std::string title;
    std::vector<Column> columns;
    std::vector<Row> rows;

    /// Gives each row its record's picture.
    void addPictures(const RecordIndex& names, const QString& folder);
    /// Without the columns in which every cell is empty.
    Sheet compact() const;
    /// With no more rows than that; its title then says so.
    Sheet first(std::size_t most) const;
};

inline constexpr Sheet::Column::Content figures = Sheet::Column::Content::Figures;

/// Rounded; empty for none.
Sheet::Cell amountCell(std::optional<double> amount);
/// Empty for no time.
Sheet::Cell timeCell(Seconds time);

/// A table under a heading; empty without rows.
std::string toMarkdown(const Sheet& sheet);
/// So that it stays text there.
std::string markdownEscaped(std::string_view text);

} // namespace craftwright::report
