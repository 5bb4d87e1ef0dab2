#include "core/model/scripts/lua_names.h"

#include "core/model/rules/rule_types.h"
#include "core/model/scripts/lua_tokens.h"

#include <map>

namespace dabble {
namespace {

/// For each of our functions, the hints of its arguments. A method's name begins with a colon.
const std::map<std::string, std::vector<Hints>>& signatures() {
    static const auto all = [] {
        const auto naming = [](Refers kind) { return Hints{.refers = kind}; };
        std::map<std::string, std::vector<Hints>> made;
        for (const auto& [name, kind] : {std::pair("count", Refers::Tag),
                                         {"nearest", Refers::Tag},
                                         {"tagged", Refers::Tag},
                                         {":has_tag", Refers::Tag},
                                         {"entity", Refers::Entity},
                                         {"held", Refers::Action},
                                         {"pressed", Refers::Action},
                                         {"released", Refers::Action},
                                         {"import", Refers::Script},
                                         {"spawn", Refers::Prefab},
                                         {"parameter", Refers::EntityVariable}})
            made[name].push_back(naming(kind));
        made["tile"].resize(3);
        made["tile"].back() = naming(Refers::Layer);
        for (const RuleActionType& type : ruleActionTypes()) {
            const RuleActionKind kind = ruleActionNamed(type.name);
            if (!type.isInLua)
                continue;
            std::vector<Hints>& arguments =
                made[(isMethod(kind) ? ":" : "") + std::string(type.name)];
            for (const Property* property : luaParametersOf(kind)) {
                arguments.push_back(property->hints);
                if (property->type->get &&
                    std::holds_alternative<Formula2>(property->type->get(property->type->defaults)))
                    arguments.push_back(property->hints);
            }
        }
        return made;
    }();
    return all;
}

class NameFinder {
public:
    explicit NameFinder(std::string_view source)
        : m_source(source), m_tokens(luaTokensOf(source)) {}

    std::vector<LuaName> find() {
        for (std::size_t i = 0; i + 1 < m_tokens.size(); ++i) {
            if (m_tokens[i].is("vars"))
                addVariable(i);
            else if (m_tokens[i].is(".") && m_tokens[i + 1].is("prefab"))
                computed.insert(Refers::Prefab);
            else if (m_tokens[i].kind == LuaToken::Kind::Name)
                addArguments(i);
        }
        std::vector<LuaName> names;
        names.reserve(m_names.size());
        for (auto& entry : m_names)
            names.push_back(std::move(entry.second));
        return names;
    }

    std::vector<LuaName> findLooseStrings() {
        find();
        const std::map<std::size_t, LuaName> known = m_names;
        for (const LuaToken& token : m_tokens)
            if (token.kind == LuaToken::Kind::String)
                add({.name = token.content(), .owner = {}}, token, token);
        std::vector<LuaName> loose;
        for (const auto& [offset, name] : m_names)
            if (!known.contains(offset))
                loose.push_back(name);
        return loose;
    }

    std::set<Refers> computed;

private:
    std::string wordBefore(std::size_t index) const {
        return index >= 2 && isGlobalAt(m_tokens, index - 2) ? std::string(m_tokens[index - 2].text)
                                                             : std::string();
    }

    void add(LuaName name, const LuaToken& first, const LuaToken& last) {
        name.offset = static_cast<std::size_t>(first.text.data() - m_source.data());
        name.length =
            static_cast<std::size_t>(last.text.data() - first.text.data()) + last.text.size();
        name.line = first.line;
        if (!name.name.empty())
            m_names[name.offset] = std::move(name);
    }

    void addVariable(std::size_t index) {
        if (index + 2 >= m_tokens.size())
            return;
        const bool isOwn = !isGlobalAt(m_tokens, index);
        const Refers kind = isOwn ? Refers::EntityVariable : Refers::Variable;
        const std::string owner = isOwn ? wordBefore(index) : "";
        const LuaToken& opening = m_tokens[index + 1];
        const LuaToken& key = m_tokens[index + 2];
        if (opening.is(".") && key.kind == LuaToken::Kind::Name)
            add({kind, std::string(key.text), owner}, opening, key);
        else if (opening.is("[") && opening.closedAfter == 2 && key.kind == LuaToken::Kind::String)
            add({kind, key.content(), owner}, key, key);
    }

    void addArguments(std::size_t index) {
        const bool isOnEntity = index > 0 && m_tokens[index - 1].is(":");
        const LuaTokens rest = LuaTokens(m_tokens).subspan(index + 1);
        const bool isBare = rest[0].kind == LuaToken::Kind::String;
        if ((!isOnEntity && !isGlobalAt(m_tokens, index)) || (!isBare && !rest[0].is("(")))
            return;
        const auto signature =
            signatures().find((isOnEntity ? ":" : "") + std::string(m_tokens[index].text));
        if (signature == signatures().end())
            return;
        const std::vector<LuaTokens> arguments =
            isBare ? std::vector{rest.first(1)} : itemsInBrackets(rest);
        for (std::size_t i = 0; i < std::min(arguments.size(), signature->second.size()); ++i) {
            const Hints& hints = signature->second[i];
            if (arguments[i].size() != 1 || arguments[i][0].kind != LuaToken::Kind::String)
                computed.insert(hints.refers);
            else if (hints.refers != Refers::Nothing || hints.prose)
                add({.kind = hints.refers,
                     .name = arguments[i][0].content(),
                     .owner = isOnEntity ? wordBefore(index) : "self",
                     .isInProse = hints.prose},
                    arguments[i][0], arguments[i][0]);
        }
    }

    std::string_view m_source;
    std::vector<LuaToken> m_tokens;
    std::map<std::size_t, LuaName> m_names; ///< By offset.
};

} // namespace

std::vector<LuaName> namesInLua(std::string_view source) {
    return NameFinder(source).find();
}

std::vector<LuaName> looseStringsInLua(std::string_view source) {
    return NameFinder(source).findLooseStrings();
}

std::set<Refers> kindsComputedInLua(std::string_view source) {
    NameFinder finder(source);
    finder.find();
    return finder.computed;
}

void renameInLua(std::string& source, const LuaName& use, const std::string& name) {
    std::string text = luaString(name);
    if (source[use.offset] == '\'' && text.find('\'') == std::string::npos)
        text.front() = text.back() = '\'';
    if (source[use.offset] == '.')
        text = isLuaName(name) ? "." + name : "[" + text + "]";
    source.replace(use.offset, use.length, text);
}

} // namespace dabble
