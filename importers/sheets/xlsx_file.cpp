#include "engine/model/base/text.h"
#include "importers/sheets/grid.h"

#include <QDate>
#include <QDir>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <zip.h>

#include <cmath>
#include <map>
#include <memory>

namespace craftwright::importers {
namespace {

constexpr std::int64_t maxUnpackedBytes = std::int64_t{512} << 20;

enum class NumberLook { Plain, Percent, Date, HoursAndMinutes, Duration };

/// The formats that a workbook names by number alone. From 27 to 36 and from 50 on, they are East Asian and Thai.
NumberLook builtInLook(int id)
{
    const auto isWithin = [id](int first, int last) { return id >= first && id <= last; };
    if (id == 19 || id == 21 || id == 33 || id == 76 || isWithin(45, 47) || isWithin(78, 80))
        return NumberLook::Duration;
    if (id == 18 || id == 20 || id == 32 || id == 75)
        return NumberLook::HoursAndMinutes;
    if (isWithin(14, 22) || isWithin(27, 36) || isWithin(50, 58) || isWithin(71, 81))
        return NumberLook::Date;
    return isWithin(9, 10) || isWithin(67, 68) ? NumberLook::Percent : NumberLook::Plain;
}

NumberLook lookOf(QString code)
{
    static const QRegularExpression literal(R"("[^"]*"|\\.|[_*].|\[(?![hms]+\])[^\]]*\]|general)");
    code = code.toLower().remove(literal);
    if (code.contains('y') || code.contains('d'))
        return NumberLook::Date;
    // Elapsed time in one unit, such as [m], is as clear as one with seconds.
    if (code.contains('s') || (code.contains('[') && code.contains('h') != code.contains('m')))
        return NumberLook::Duration;
    if (code.contains('h'))
        return NumberLook::HoursAndMinutes;
    return code.contains('m') ? NumberLook::Date : code.contains('%') ? NumberLook::Percent : NumberLook::Plain;
}

Cell numberCell(double number, NumberLook look, QDate dayZero)
{
    constexpr double secondsADay = 86'400;
    const double seconds = std::round(number * secondsADay * 1000) / 1000;
    const auto minutes = static_cast<qint64>(std::clamp(seconds / 60, -1e12, 1e12));
    switch (look) {
    case NumberLook::Percent:
        return {number, Cell::Kind::Percent};
    case NumberLook::Date:
        return {dayZero.addDays(minutes / 1440).toString(Qt::ISODate).toStdString(), Cell::Kind::Date};
    case NumberLook::HoursAndMinutes:
        return {QString("%1:%2").arg(minutes / 60).arg(minutes % 60, 2, 10, QChar('0')).toStdString(),
                Cell::Kind::HoursAndMinutes};
    case NumberLook::Duration:
        // Four decimals are never mistaken for a group of thousands.
        return {QString::number(seconds, 'f', seconds == std::floor(seconds) ? 0 : 4).toStdString() + " s"};
    default:
        return {number};
    }
}

/// The characters that XML cannot hold are written as _xHHHH_.
std::string withoutEscapes(const QString& text)
{
    static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
    QString plain;
    qsizetype done = 0;
    for (auto matches = escape.globalMatch(text); text.contains('_') && matches.hasNext();) {
        const QRegularExpressionMatch match = matches.next();
        plain += text.mid(done, match.capturedStart() - done) + QChar(match.captured(1).toUShort(nullptr, 16));
        done = match.capturedEnd();
    }
    return (plain + text.mid(done)).toStdString();
}

/// Of a string element, which may be in formatted runs; without its phonetic hints.
std::string richText(QXmlStreamReader& xml)
{
    QString text;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        xml.readNext();
        if (xml.isStartElement() && xml.name() == u"t")
            text += xml.readElementText();
        else if (xml.isStartElement() && xml.name() != u"r")
            xml.skipCurrentElement();
        else
            depth += xml.isStartElement() ? 1 : xml.isEndElement() ? -1 : 0;
    }
    return withoutEscapes(text);
}

struct CellAddress {
    std::size_t column = 0;
    int row = 0;
};

CellAddress addressOf(QStringView name)
{
    std::size_t column = 0;
    for (; !name.isEmpty() && name[0] >= 'A' && name[0] <= 'Z' && column <= maxColumns; name = name.mid(1))
        column = column * 26 + static_cast<std::size_t>(name[0].unicode() - 'A' + 1);
    return {column - 1, name.toInt()};
}

class Workbook {
public:
    explicit Workbook(std::string_view bytes) : m_archive(nullptr, zip_discard)
    {
        zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
        m_archive.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
        if (!m_archive)
            zip_source_free(source);
    }

    Result<std::vector<Grid>> grids()
    {
        if (!m_archive || zip_name_locate(m_archive.get(), "xl/workbook.xml", ZIP_FL_NOCASE) < 0)
            return Failure{"this is not an .xlsx workbook, or it is damaged; save it again as .xlsx or as CSV UTF-8"};
        std::map<QString, QString> parts;
        scan("xl/_rels/workbook.xml.rels", [&](QXmlStreamReader& xml) {
            const QString target = attribute(xml, u"Target");
            const QString part = target.startsWith('/') ? target.mid(1) : QDir::cleanPath("xl/" + target);
            const QString type = attribute(xml, u"Type").section('/', -1);
            parts[type == "worksheet" ? attribute(xml, u"Id") : type] = part;
        });
        refuseIfTooLarge(parts);
        if (parts.contains("sharedStrings"))
            scan(parts["sharedStrings"], [&](QXmlStreamReader& xml) {
                if (xml.name() == u"si" && spend(1))
                    m_strings.push_back(richText(xml));
            });
        if (parts.contains("styles"))
            readStyles(parts["styles"]);
        std::vector<Grid> grids;
        scan("xl/workbook.xml", [&](QXmlStreamReader& xml) {
            if (xml.name() == u"workbookPr" && isSet(xml, u"date1904"))
                m_dayZero = {1904, 1, 1};
            if (xml.name() != u"sheet" || !parts.contains(attribute(xml, u"id")))
                return;
            Grid& grid = grids.emplace_back(Grid{.sheet = attribute(xml, u"name").toStdString(),
                                                 .isHidden = attribute(xml, u"state").contains("idden")});
            readSheet(parts[attribute(xml, u"id")], grid);
        });
        return m_fault.empty() ? Result<std::vector<Grid>>(std::move(grids)) : Failure{m_fault};
    }

private:
    static QString attribute(const QXmlStreamReader& xml, QStringView name)
    {
        for (const QXmlStreamAttribute& each : xml.attributes()) {
            if (each.name() == name)
                return each.value().toString();
        }
        return {};
    }

    static bool isSet(const QXmlStreamReader& xml, QStringView name)
    {
        const QString value = attribute(xml, name);
        return value == "1" || value == "true";
    }

    bool fail(const std::string& cause)
    {
        if (m_fault.empty())
            m_fault = cause;
        return false;
    }

    bool spend(std::size_t cells)
    {
        m_cells += cells;
        return m_cells <= maxCells || fail("a workbook may have 10 million cells");
    }

    bool spendBytes(std::uint64_t bytes)
    {
        m_unpacked += static_cast<std::int64_t>(std::min<std::uint64_t>(bytes, maxUnpackedBytes + 1));
        return m_unpacked <= maxUnpackedBytes || fail("a workbook may unpack to 512 MB");
    }

    using OpenPart = std::unique_ptr<zip_file_t, int (*)(zip_file_t*)>;

    OpenPart open(const QString& part) const
    {
        return {zip_fopen(m_archive.get(), part.toUtf8().constData(), ZIP_FL_NOCASE), zip_fclose};
    }

    std::uint64_t unpackedSizeOf(const QString& part) const
    {
        zip_stat_t stat{};
        zip_stat(m_archive.get(), part.toUtf8().constData(), ZIP_FL_NOCASE, &stat);
        return stat.size;
    }

    /// Parsing up to a limit would take many seconds. What this misses is still refused then.
    void refuseIfTooLarge(const std::map<QString, QString>& parts)
    {
        constexpr QByteArrayView shortestCell("<c><v>1</v></c>");
        for (const auto& [key, part] : parts)
            spendBytes(unpackedSizeOf(part));
        if (std::exchange(m_unpacked, 0) / shortestCell.size() <= static_cast<qsizetype>(maxCells))
            return;
        for (const auto& [key, part] : parts)
            countCells(open(part));
        m_cells = 0;
    }

    void countCells(const OpenPart& file)
    {
        constexpr std::string_view cellEnd = "</c>";
        constexpr std::size_t overlap = cellEnd.size() - 1;
        std::string piece(std::size_t{1} << 18U, ' ');
        while (file && m_fault.empty()) {
            const zip_int64_t read = zip_fread(file.get(), &piece[overlap], piece.size() - overlap);
            if (read <= 0)
                return;
            const std::string_view text(piece.data(), overlap + static_cast<std::size_t>(read));
            std::size_t cells = 0;
            for (std::size_t at = 0; at + overlap < text.size(); ++at)
                cells += std::string_view(&text[at], cellEnd.size()) == cellEnd ? 1U : 0U;
            spend(cells);
            piece.replace(0, overlap, text.substr(text.size() - overlap));
        }
    }

    /// Visits each element of a part.
    template <class Visit>
    void scan(const QString& part, const Visit& visit)
    {
        const OpenPart file = open(part);
        const std::uint64_t size = unpackedSizeOf(part);
        if (!file) {
            fail("the workbook is damaged: it lacks " + part.toStdString());
            return;
        }
        if (!m_fault.empty() || !spendBytes(size))
            return;
        // Asking for a byte more makes the library reach the end, where it checks the sum.
        QByteArray bytes(static_cast<qsizetype>(size) + 1, Qt::Uninitialized);
        char spare = 0;
        if (zip_fread(file.get(), bytes.data(), size + 1) != static_cast<zip_int64_t>(size) ||
            zip_fread(file.get(), &spare, 1) != 0)
            fail("the workbook is damaged: " + part.toStdString() + " does not unpack");
        bytes.chop(1);
        QXmlStreamReader xml(bytes);
        while (m_fault.empty() && !xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement)
                visit(xml);
            else if (xml.isDTD())
                xml.raiseError("it declares a document type");
        }
        if (xml.hasError())
            fail("the workbook is damaged: " + part.toStdString() + ": " + xml.errorString().toStdString());
    }

    void readStyles(const QString& part)
    {
        std::map<int, NumberLook> custom;
        bool isInCellStyles = false;
        scan(part, [&](QXmlStreamReader& xml) {
            const int id = attribute(xml, u"numFmtId").toInt();
            if (xml.name() == u"numFmt")
                custom.try_emplace(id, lookOf(attribute(xml, u"formatCode")));
            else if (xml.name() == u"cellXfs" || xml.name() == u"cellStyleXfs")
                isInCellStyles = xml.name() == u"cellXfs";
            else if (xml.name() == u"xf" && isInCellStyles)
                m_looks.push_back(custom.contains(id) ? custom[id] : builtInLook(id));
        });
    }

    Cell readCell(QXmlStreamReader& xml)
    {
        const QString type = attribute(xml, u"t");
        const std::size_t style = attribute(xml, u"s").toUInt();
        std::optional<QString> raw;
        std::optional<Cell> formula;
        Cell cell;
        while (xml.readNextStartElement()) {
            if (xml.name() == u"v")
                raw = xml.readElementText();
            else if (xml.name() == u"is")
                cell.value = richText(xml);
            else if (xml.name() == u"f")
                formula = {'=' + xml.readElementText().toStdString(), Cell::Kind::Uncalculated};
            else
                xml.skipCurrentElement();
        }
        if (!raw || (raw->isEmpty() && type != "str"))
            return cell.value.isNull() ? formula.value_or(cell) : cell;
        if (type == "s") {
            const std::size_t index = raw->toULongLong();
            const bool isThere = index < m_strings.size() || fail("the workbook is damaged: a cell's text is missing");
            return isThere && spendBytes(m_strings[index].size()) ? Cell{m_strings[index]} : Cell();
        }
        if (type == "b")
            return {*raw != "0"};
        const std::optional<double> number =
            type.isEmpty() || type == "n" ? parseNumber(raw->toStdString()) : std::nullopt;
        if (number)
            return numberCell(*number, style < m_looks.size() ? m_looks[style] : NumberLook::Plain, m_dayZero);
        return {withoutEscapes(*raw), type == "e"   ? Cell::Kind::Error
                                      : type == "d" ? Cell::Kind::Date
                                                    : Cell::Kind::Plain};
    }

    void readSheet(const QString& part, Grid& grid)
    {
        std::map<int, Row> rows;
        CellAddress next;
        const auto put = [&](CellAddress at, Cell cell) {
            Row& row = rows.try_emplace(at.row, Row{at.row, at.row}).first->second;
            if (at.column >= maxColumns)
                fail("the workbook is damaged: a cell lies past the last column");
            else if (spend(std::max(at.column + 1, row.cells.size() + 1) - row.cells.size())) {
                row.cells.resize(std::max(at.column + 1, row.cells.size()));
                row.cells[at.column] = std::move(cell);
            }
        };
        constexpr int lastRow = 1 << 20;
        scan(part, [&](QXmlStreamReader& xml) {
            const QString name = attribute(xml, u"r");
            if (xml.name() == u"row") {
                next = {0, std::clamp(name.isEmpty() ? next.row + 1 : name.toInt(), 1, lastRow)};
                if (isSet(xml, u"hidden") && spend(1))
                    rows.try_emplace(next.row, Row{next.row, next.row}).first->second.isHidden = true;
            } else if (xml.name() == u"c") {
                next.column = name.isEmpty() ? next.column : addressOf(name).column;
                if (Cell cell = readCell(xml); !cell.isBlank() || !cell.value.text().empty())
                    put(next, std::move(cell));
                ++next.column;
            } else if (xml.name() == u"mergeCell") {
                // A cell that is merged downwards speaks for each of its rows.
                const CellAddress first = addressOf(attribute(xml, u"ref").section(':', 0, 0));
                const int last = addressOf(attribute(xml, u"ref").section(':', 1)).row;
                const Cell top = rows.contains(first.row) ? rows[first.row][first.column] : Cell();
                for (auto row = rows.upper_bound(first.row);
                     !top.isBlank() && row != rows.end() && row->first <= last && spendBytes(top.value.text().size()) &&
                     m_fault.empty();
                     ++row)
                    if (!row->second.cells.empty())
                        put({first.column, row->first}, top);
            }
        });
        for (auto& [number, row] : rows) {
            if (!std::ranges::all_of(row.cells, &Cell::isBlank))
                grid.rows.push_back(std::move(row));
        }
    }

    std::unique_ptr<zip_t, void (*)(zip_t*)> m_archive;
    std::vector<std::string> m_strings;
    /// By a cell's style.
    std::vector<NumberLook> m_looks;
    QDate m_dayZero{1899, 12, 30};
    std::size_t m_cells = 0;
    std::int64_t m_unpacked = 0;
    std::string m_fault;
};

} // namespace

Result<std::vector<Grid>> parseXlsx(std::string_view bytes)
{
    return Workbook(bytes).grids();
}

} // namespace craftwright::importers
