// One description of each part's layout serves both directions: `Layout` names the keys, and a Writer or a Reader
// moves the values.
#include "engine/unreal/save_content.h"

namespace craftwright::unreal {
namespace {

using namespace rules;

constexpr int firstWithIds = 2;
constexpr int firstWithStationKeys = 3;
constexpr int firstWithWear = 4;
/// Where version 1, which has paths alone, puts an asset whose record gives none.
constexpr std::string_view defaultFolder = "/Game/Crafting/";

template <class Codec>
void layOut(Codec& codec, SavedAsset& asset)
{
    codec.optional("id", asset.id);
    codec.optional("path", asset.path);
}

template <class Codec>
void layOut(Codec& codec, Cell& cell)
{
    codec.required("x", cell.x);
    codec.required("y", cell.y);
}

template <class Codec>
void layOut(Codec& codec, SavedStack& stack)
{
    codec.required("item", stack.item);
    codec.required("count", stack.count);
    codec.optional("cell", stack.cell);
    codec.optional("socket", stack.socket);
    codec.optional("stats", stack.stats);
    codec.optional("materials", stack.materials);
    codec.optional("attachments", stack.attachments);
    if (codec.version >= firstWithWear) {
        codec.optional("worn", stack.worn);
        codec.optional("age", stack.age);
    }
}

template <class Codec>
void layOut(Codec& codec, SavedPortion& portion)
{
    codec.optional("stack", portion.stack);
    codec.optional("option", portion.option);
    codec.optional("from", portion.from);
    codec.optional("from_output", portion.fromOutput);
}

template <class Codec>
void layOut(Codec& codec, SavedRounds& rounds)
{
    codec.required("times", rounds.times);
    codec.required("took", rounds.took);
}

template <class Codec>
void layOut(Codec& codec, SavedJob& job)
{
    codec.required("id", job.id);
    codec.required("recipe", job.recipe);
    if (codec.version >= firstWithStationKeys)
        codec.optional("station_key", job.stationKey);
    codec.required("rounds_done", job.roundsDone);
    codec.required("progress", job.progress);
    codec.required("rounds", job.rounds);
    codec.optional("held", job.held);
}

template <class Codec>
void layOut(Codec& codec, SavedConstruction& construction)
{
    codec.required("recipe", construction.recipe);
    codec.optional("station", construction.station);
    codec.required("deposited", construction.deposited);
}

template <class Codec>
void layOut(Codec& codec, SaveData& save)
{
    codec.required("version", save.version);
    codec.optional("scenario", save.scenario);
    codec.optional("crafter", save.crafter);
    codec.required("inventory", save.inventory);
    codec.required(codec.version >= firstWithIds ? "recipes" : "unlocked_recipes", save.recipes);
    codec.required("jobs", save.jobs);
    codec.required("next_job_id", save.nextJobId);
    codec.optional("constructions", save.constructions);
    if (codec.version >= firstWithWear)
        codec.optional("books", save.books);
}

struct Writer {
    int version = currentSaveVersion;
    Value::Map members;

    template <class T>
    void required(const char* key, T& held)
    {
        members.push_back({key, write(held)});
    }

    template <class T>
    void optional(const char* key, T& held)
    {
        if (held != T())
            required(key, held);
    }

    template <class T>
    Value write(T& held) const
    {
        if constexpr (requires { held.has_value(); }) {
            return held ? write(*held) : Value();
        } else if constexpr (requires { held.text(); }) {
            return held.text();
        } else if constexpr (requires { held.value; }) {
            return held.value;
        } else if constexpr (std::is_same_v<T, std::uint32_t>) {
            return std::int64_t{held};
        } else if constexpr (std::is_constructible_v<Value, T>) {
            return held;
        } else {
            return writeParts(held);
        }
    }

    template <class T>
    Value write(std::vector<T>& elements) const
    {
        Value::List list;
        for (T& element : elements)
            list.push_back(write(element));
        return list;
    }

    static Value write(Stats& stats)
    {
        Value::Map map;
        for (const auto& [stat, value] : stats)
            map.push_back({stat.text(), value});
        return map;
    }

    Value write(SavedAsset& asset) const
    {
        if (version >= firstWithIds)
            return writeParts(asset);
        return asset.path.empty() ? std::string(defaultFolder) + asset.name() + '.' + asset.name() : asset.path;
    }

    template <class T>
    Value writeParts(T& held) const
    {
        Writer parts{version};
        layOut(parts, held);
        return std::move(parts.members);
    }
};

class Reader {
public:
    int version = currentSaveVersion;
    /// The first one.
    std::optional<SaveFault> fault;

    template <class T>
    void required(const char* key, T& held)
    {
        if (!m_open.back().object->find(key))
            fail("lacks " + inQuotes(key));
        optional(key, held);
    }

    template <class T>
    void optional(const char* key, T& held)
    {
        m_open.back().keys.emplace_back(key);
        if (const Value* member = m_open.back().object->find(key))
            readAt(std::string(key), *member, held);
    }

    template <class T>
    void readParts(const Value& value, T& held)
    {
        if (!expect(value.isMap(), value, "an object"))
            return;
        m_open.push_back({&value});
        layOut(*this, held);
        const std::vector<std::string_view> keys = std::move(m_open.back().keys);
        m_open.pop_back();
        for (const Value::Member& member : value.map()) {
            if (fault || std::ranges::find(keys, member.key) != keys.end())
                continue;
            m_place.steps.emplace_back(member.key);
            fail("is no part of a version " + std::to_string(version) + " save");
            m_place.steps.pop_back();
        }
    }

private:
    struct OpenObject {
        const Value* object = nullptr;
        /// Those that the layout has asked for.
        std::vector<std::string_view> keys;
    };

    void fail(const std::string& cause)
    {
        if (!fault)
            fault = {(m_place.empty() ? "it" : m_place.toString()) + ' ' + cause, m_place};
    }

    bool expect(bool suits, const Value& value, std::string_view wanted)
    {
        if (!suits)
            fail("must be " + std::string(wanted) + ", not " + value.describe());
        return suits;
    }

    template <class T>
    void readAt(PathStep step, const Value& value, T& held)
    {
        if (fault)
            return;
        m_place.steps.push_back(std::move(step));
        read(value, held);
        m_place.steps.pop_back();
    }

    template <class T>
    void read(const Value& value, T& held)
    {
        if constexpr (requires { held.has_value(); }) {
            read(value, held.emplace());
        } else if constexpr (requires { held.value; }) {
            read(value, held.value);
        } else if constexpr (std::is_constructible_v<T, std::string>) {
            expect(value.isText(), value, "text");
            held = T(value.text());
        } else if constexpr (std::is_same_v<T, bool>) {
            expect(value.isFlag(), value, "true or false");
            held = value.flag();
        } else if constexpr (std::is_same_v<T, double>) {
            expect(value.isNumber(), value, "a number");
            held = value.number();
        } else if constexpr (std::is_integral_v<T>) {
            if (expect(value.isWhole(), value, "a whole number") && !std::in_range<T>(value.whole()))
                fail("is out of range");
            held = static_cast<T>(value.whole());
        } else {
            readParts(value, held);
        }
    }

    template <class T>
    void read(const Value& value, std::vector<T>& elements)
    {
        expect(value.isList(), value, "a list");
        for (std::size_t index = 0; index < value.list().size() && !fault; ++index)
            readAt(index, value.list()[index], elements.emplace_back());
    }

    void read(const Value& value, Stats& stats)
    {
        expect(value.isMap(), value, "an object");
        std::vector<std::pair<StatName, double>> entries;
        NameMap<bool> seen;
        for (const auto& [stat, number] : value.map()) {
            readAt(stat, number, entries.emplace_back(stat, 0).second);
            if (!seen.insert(stat, true))
                fail("has " + inQuotes(stat) + " twice");
        }
        stats = Stats(std::move(entries));
    }

    void read(const Value& value, SavedAsset& asset)
    {
        if (version >= firstWithIds)
            readParts(value, asset);
        else
            read(value, asset.path);
    }

    FieldPath m_place;
    std::vector<OpenObject> m_open;
};

SaveFault damaged(SaveFault fault)
{
    fault.message = "the save is damaged: " + fault.message;
    return fault;
}

} // namespace

Value saveContent(const SaveData& save)
{
    SaveData copy = save;
    return Writer{save.version}.writeParts(copy);
}

Result<SaveData, SaveFault> readSaveContent(const Value& content)
{
    const Value* version = content.find("version");
    if (!version) {
        return SaveFault{content.find("format") ? "this is a project file, not a save"
                                                : "this is not a save: it has no \"version\""};
    }
    if (version->whole() > newestSaveVersion) {
        return SaveFault{"the save has version " + std::to_string(version->whole()) +
                             ", and this release reads versions 1 to " + std::to_string(newestSaveVersion),
                         "version"};
    }
    if (version->whole() < 1)
        return damaged({"version must be 1, 2, 3 or 4, not " + version->describe(), "version"});

    Reader reader;
    reader.version = static_cast<int>(version->whole());
    SaveData save;
    reader.readParts(content, save);
    if (reader.fault)
        return damaged(*reader.fault);
    if (const std::optional<std::string> damage = findDamage(save))
        return damaged({*damage});
    return save;
}

} // namespace craftwright::unreal
