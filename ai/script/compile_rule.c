#include "ai/script/compiler.h"

#include "ai/script/dialects.h"
#include "ai/script/names.h"

#include <string.h>

enum {
    MAX_LENT_GOALS = 8
};

bool compile_unknown(Compiler *compiler, const Lexer *lexer, const char *what, Word suggestion)
{
    const Token *token = &lexer->token;
    const char *dialect = dialect_of(token->word);
    if (dialect != NULL) {
        return error_at(compiler->error, lexer->file, token->line,
                        "'%.*s' belongs to the %s dialect; only the classic language is supported",
                        WORD_ARGS(token->word), dialect);
    }
    if (suggestion.length == 0) {
        return error_at(compiler->error, lexer->file, token->line, "unknown %s '%.*s'", what, WORD_ARGS(token->word));
    }
    return error_at(compiler->error, lexer->file, token->line, "unknown %s '%.*s'; did you mean '%.*s'?", what,
                    WORD_ARGS(token->word), WORD_ARGS(suggestion));
}

static bool is_integer(Word word)
{
    size_t sign = word.chars[0] == '-' ? 1 : 0;
    return word.length > sign && sign + strspn(word.chars + sign, "0123456789") == word.length;
}

// A file that defines no constants is a module, whose host names its goals. Alone, it gets the last ones for them.
static bool lend_goal(Compiler *compiler, const Lexer *lexer, int32_t *value)
{
    Word name = lexer->token.word;
    if (compiler->constants.count != compiler->lent_goals || compiler->lent_goals == MAX_LENT_GOALS ||
        dialect_of(name) != NULL) {
        return false;
    }
    *value = GOAL_LIMIT - (int32_t)++compiler->lent_goals;
    dictionary_add(&compiler->constants, name, *value);
    warn_at(compiler->warnings, lexer->file, lexer->token.line,
            "the goal '%.*s' is left for a script that loads this one to define; alone, it is goal %d", WORD_ARGS(name),
            *value);
    return true;
}

static bool resolve_name(Compiler *compiler, const Lexer *lexer, Parameter parameter, int32_t *value)
{
    Word name = lexer->token.word;
    const Definition *own = dictionary_find(&compiler->constants, name);
    const Definition *found = own != NULL ? own : dictionary_find(&compiler->predefined, name);
    if (found == NULL) {
        Word suggestion =
            dictionary_suggest(&compiler->predefined, name, dictionary_suggest(&compiler->constants, name, (Word){0}));
        return (parameter == PARAMETER_GOAL && suggestion.length == 0 && lend_goal(compiler, lexer, value)) ||
               compile_unknown(compiler, lexer, "name", suggestion);
    }
    // An age stands for its technology where one is wanted.
    bool age = own == NULL && name.length > 4 && memcmp(name.chars + name.length - 4, "-age", 4) == 0;
    *value = found->value + (parameter == PARAMETER_TECH && age && found->value < AGE_COUNT ? AGE_TECH_BASE : 0);
    return true;
}

bool compile_value(Compiler *compiler, Lexer *lexer, Parameter parameter, int32_t *value)
{
    const Token *token = &lexer->token;
    if (token->kind != TOKEN_WORD) {
        return lexer_unexpected(lexer, "a number or a name", compiler->error);
    }
    int64_t wide = 0;
    if (!is_integer(token->word)) {
        return resolve_name(compiler, lexer, parameter, value) && lexer_advance(lexer, compiler->error);
    }
    if (!word_to_integer(token->word, &wide) || wide != saturate_i32(wide)) {
        return error_at(compiler->error, lexer->file, token->line, "the number %.*s does not fit in 32 bits",
                        WORD_ARGS(token->word));
    }
    *value = (int32_t)wide;
    return lexer_advance(lexer, compiler->error);
}

// A chat line that begins with a number is that taunt.
static int32_t taunt_in(Word text)
{
    int64_t number = 0;
    Word digits = {text.chars, strspn(text.chars, "0123456789")};
    return word_to_integer(digits, &number) && number < TAUNT_LIMIT ? (int32_t)number : 0;
}

static bool check_range(Compiler *compiler, const char *file, Token token, Parameter parameter, int32_t *value)
{
    static const struct {
        Parameter parameter;
        int32_t limit;
        const char *what;
    } RANGES[] = {
        {PARAMETER_GOAL, GOAL_LIMIT, "a goal (up to 512)"},
        {PARAMETER_TIMER, TIMER_LIMIT, "a timer (up to 50)"},
        {PARAMETER_NUMBER, NUMBER_LIMIT, "a strategic number (up to 511)"},
        {PARAMETER_STOCK, STOCK_COUNT, "food, wood, stone or gold"},
    };
    // The original takes any number here, and a well-known script gives one.
    if (parameter == PARAMETER_COMPARISON && (*value < 0 || *value >= COMPARE_NEVER)) {
        warn_at(compiler->warnings, file, token.line,
                "'%.*s' is not a comparison such as < or ==, so this fact never holds", WORD_ARGS(token.word));
        *value = COMPARE_NEVER;
    }
    for (uint32_t i = 0; i < COUNT_OF(RANGES); i++) {
        if (RANGES[i].parameter == parameter && (*value < 0 || *value >= RANGES[i].limit)) {
            return error_at(compiler->error, file, token.line, "expected %s, but found '%.*s', which is %d",
                            RANGES[i].what, WORD_ARGS(token.word), *value);
        }
    }
    return true;
}

static bool compile_argument(Compiler *compiler, Lexer *lexer, Parameter parameter, int32_t *value)
{
    Token token = lexer->token;
    if (token.kind == TOKEN_STRING && (parameter == PARAMETER_STRING || parameter == PARAMETER_ANY)) {
        *value = taunt_in(token.word);
        return lexer_advance(lexer, compiler->error);
    }
    if (parameter == PARAMETER_STRING) {
        return lexer_unexpected(lexer, "a string in double quotes", compiler->error);
    }
    if (parameter == PARAMETER_ANY && token.kind == TOKEN_WORD) {
        return lexer_advance(lexer, compiler->error);
    }
    return compile_value(compiler, lexer, parameter, value) &&
           check_range(compiler, lexer->file, token, parameter, value);
}

// Once for each keyword and strategic number.
static void report_lack(Compiler *compiler, const Lexer *lexer, uint32_t line, const Node *node)
{
    const KeywordInfo *info = &KEYWORDS[node->keyword];
    if (info->lack != NULL && !compiler->program->uses[node->keyword]) {
        warn_at(compiler->warnings, lexer->file, line, "'%s' has no effect yet: %s", info->name, info->lack);
    }
    if (node->keyword == DO_SET_STRATEGIC_NUMBER && !compiler->number_reported[node->arguments[0]]) {
        compiler->number_reported[node->arguments[0]] = true;
        const NumberInfo *number = number_find(node->arguments[0]);
        if (number != NULL && !number->heeded) {
            warn_at(compiler->warnings, lexer->file, line, "'%s' has no effect yet: its value is only stored",
                    number->name);
        }
    }
}

static bool compile_arguments(Compiler *compiler, Lexer *lexer, uint32_t line, Node *node)
{
    const KeywordInfo *info = &KEYWORDS[node->keyword];
    for (uint8_t i = 0; info->parameters[i] != '\0'; i++) {
        Parameter parameter = (Parameter)info->parameters[i];
        if (lexer->token.kind == TOKEN_CLOSE) {
            return error_at(compiler->error, lexer->file, lexer->token.line, "'%s' takes %zu arguments, but has %d",
                            info->name, strlen(info->parameters), i);
        }
        bool is_logged = parameter == PARAMETER_STRING || parameter == PARAMETER_GOAL || parameter == PARAMETER_NUMBER;
        if (keyword_is_action(node->keyword) && is_logged) {
            node->text = program_add_text(compiler->program, lexer->token.word);
        }
        if (!compile_argument(compiler, lexer, parameter, &node->arguments[i])) {
            return false;
        }
        node->comparison = parameter == PARAMETER_COMPARISON ? i : node->comparison;
        node->names_player |= parameter == PARAMETER_PLAYER;
    }
    report_lack(compiler, lexer, line, node);
    return true;
}

static bool compile_keyword(Compiler *compiler, Lexer *lexer, bool action, Keyword *keyword)
{
    if (lexer->token.kind != TOKEN_OPEN) {
        return lexer_unexpected(lexer, action ? "an action in parentheses" : "a condition in parentheses",
                                compiler->error);
    }
    if (!lexer_advance(lexer, compiler->error)) {
        return false;
    }
    Word name = lexer->token.word;
    if (lexer->token.kind != TOKEN_WORD) {
        return lexer_unexpected(lexer, action ? "an action's name" : "a fact's name", compiler->error);
    }
    if (word_is(name, "defrule") || word_is(name, "defconst")) {
        return error_at(compiler->error, lexer->file, lexer->token.line, "the rule before this lacks its last ')'");
    }
    const Definition *found = dictionary_find(&compiler->keywords, name);
    if (found == NULL) {
        Word suggestion = dictionary_suggest(&compiler->keywords, name, (Word){0});
        return compile_unknown(compiler, lexer, action ? "action" : "fact", suggestion);
    }
    *keyword = (Keyword)found->value;
    if (keyword_is_action(*keyword) != action) {
        return error_at(compiler->error, lexer->file, lexer->token.line, "'%.*s' is %s '=>'", WORD_ARGS(name),
                        action ? "a condition, which belongs before" : "an action, which belongs after");
    }
    return lexer_advance(lexer, compiler->error);
}

// The limit on a rule's nodes also bounds the recursion.
static bool compile_node(Compiler *compiler, Lexer *lexer, const Rule *rule, bool action)
{
    Program *program = compiler->program;
    uint32_t index = program->nodes.count;
    uint32_t line = lexer->token.line;
    Keyword keyword = DO_NOTHING;
    if (!compile_keyword(compiler, lexer, action, &keyword)) {
        return false;
    }
    if (index - rule->first_condition == MAX_RULE_NODES) {
        return error_at(compiler->error, lexer->file, line, "a rule has more than %d facts, operators and actions",
                        MAX_RULE_NODES);
    }
    LIST_PUSH(&program->nodes, (Node){.keyword = (uint8_t)keyword, .comparison = MAX_ARGUMENTS});
    bool read = keyword_is_logic(keyword) ? compile_node(compiler, lexer, rule, false) &&
                                                (keyword == LOGIC_NOT || compile_node(compiler, lexer, rule, false))
                                          : compile_arguments(compiler, lexer, line, &program->nodes.items[index]);
    program->nodes.items[index].size = (uint8_t)(program->nodes.count - index);
    program->uses[keyword] = true;
    return read && lexer_close(lexer, KEYWORDS[keyword].name, compiler->error);
}

static bool compile_nodes(Compiler *compiler, Lexer *lexer, const Rule *rule, bool action)
{
    do {
        if (!compile_node(compiler, lexer, rule, action)) {
            return false;
        }
    } while (lexer->token.kind == TOKEN_OPEN);
    return true;
}

bool compile_rule(Compiler *compiler, Lexer *lexer)
{
    Program *program = compiler->program;
    if (program->rules.count == MAX_RULES) {
        return error_at(compiler->error, lexer->file, lexer->token.line, "a script has more than %d rules", MAX_RULES);
    }
    Rule rule = {.first_condition = program->nodes.count, .file = lexer->name_text, .line = lexer->form_line};
    if (!compile_nodes(compiler, lexer, &rule, false)) {
        return false;
    }
    if (lexer->token.kind != TOKEN_WORD || !word_is(lexer->token.word, "=>")) {
        return lexer_unexpected(lexer, "'=>' or another condition", compiler->error);
    }
    rule.first_action = program->nodes.count;
    if (!lexer_advance(lexer, compiler->error) || !compile_nodes(compiler, lexer, &rule, true)) {
        return false;
    }
    rule.end = program->nodes.count;
    LIST_PUSH(&program->rules, rule);
    return true;
}
