#include "gfx/art/model/figure.h"

enum {
    STATEMENT_COST = 60,
    SOLID_COST = 220
};

static void stop(Figure *figure, uint32_t statement, const char *fault)
{
    figure->fault = fault;
    figure->fault_statement = statement;
    figure->depth = 0;
}

// Opens the block of `owner` on behalf of `caller`. NULL when that is too deep.
static Scope *enter(Figure *figure, uint32_t caller, uint32_t owner, Transform space)
{
    if (figure->depth == MAX_FIGURE_DEPTH) {
        stop(figure, caller, "nests blocks and parts more than 64 deep; does a part use itself?");
        return NULL;
    }
    const Scope outermost = {.finish = {MATERIAL_PLAIN, FINISH_GREY}};
    const Scope *outer = figure->depth > 0 ? &figure->scopes[figure->depth - 1] : &outermost;
    Scope *scope = &figure->scopes[figure->depth++];
    *scope = (Scope){.first = owner + 1,
                     .next = owner + 1,
                     .end = figure->script->statements[owner].end,
                     .space = space,
                     .size = outer->size,
                     .finish = outer->finish,
                     .first_finish = outer->finish};
    return scope;
}

static Vec even_scale(float scale)
{
    return scale != 0 ? vec(scale, scale, scale) : vec(1, 1, 1);
}

static Transform placed(Transform space, Vec offset, float yaw, Vec stretch)
{
    return transform_stretch(transform_turn(transform_move(space, offset), yaw, 0, 0), stretch);
}

// NULL when there is nothing to run.
static Scope *repeat(Figure *figure, uint32_t index, float count, Vec offset, float yaw, Vec stretch)
{
    Scope *scope = count >= 1 ? enter(figure, index, index, figure->scopes[figure->depth - 1].space) : NULL;
    if (scope != NULL) {
        scope->repeats = (int32_t)count - 1;
        scope->offset = offset;
        scope->yaw = yaw;
        scope->stretch = stretch;
    }
    return scope;
}

// In the middle of each of as many equal stretches of x as make them about `gap` long.
static void repeat_along(Figure *figure, uint32_t index, float length, float gap)
{
    const float count = floorf(length / max_f(gap, 1) + 0.5F);
    const float step = length / max_f(count, 1);
    Scope *scope = repeat(figure, index, count, vec(step, 0, 0), 0, even_scale(1));
    if (scope != NULL) {
        scope->space = transform_move(scope->space, vec((step - length) / 2, 0, 0));
    }
}

static void fit(Figure *figure, uint32_t index, const float *n)
{
    const Transform space = placed(figure->scopes[figure->depth - 1].space, vec(n[0], n[1], n[2]), n[6], even_scale(1));
    Scope *scope = enter(figure, index, figure->script->statements[index].object, space);
    if (scope != NULL) {
        scope->size = vec(n[3], n[4], n[5]);
    }
}

static void pick(Figure *figure, uint32_t index)
{
    const Statement *statements = figure->script->statements;
    Scope *scope = enter(figure, index, index, figure->scopes[figure->depth - 1].space);
    uint32_t seen = 0;
    for (uint32_t i = index + 1; scope != NULL && i < statements[index].end; i = statements[i].end) {
        if (random_below(&figure->random, ++seen) == 0) {
            scope->next = i;
            scope->end = statements[i].end;
        }
    }
    figure->statements_run += seen;
}

// The statements that run a block or a part.
static void run_block(Figure *figure, uint32_t index, const float *n)
{
    const Statement *statement = &figure->script->statements[index];
    const Transform space = figure->scopes[figure->depth - 1].space;
    const Vec offset = vec(n[0], n[1], n[2]);
    switch (statement->operation) {
    case OPERATION_USE:
        enter(figure, index, statement->object, placed(space, offset, n[3], even_scale(n[4])));
        break;
    case OPERATION_SLOT:
        if (figure->parts[statement->subject] != 0) {
            enter(figure, index, figure->parts[statement->subject] - 1, placed(space, offset, n[3], even_scale(n[4])));
        }
        break;
    case OPERATION_FIT:
        fit(figure, index, n);
        break;
    case OPERATION_ALONG:
        repeat_along(figure, index, n[0], n[1]);
        break;
    case OPERATION_AT:
        enter(figure, index, index,
              transform_stretch(transform_turn(transform_move(space, offset), n[3], n[4], n[5]), even_scale(n[6])));
        break;
    case OPERATION_STRETCH:
        enter(figure, index, index, transform_stretch(space, offset));
        break;
    case OPERATION_REPEAT:
        repeat(figure, index, n[0], vec(n[1], n[2], n[3]), n[4], even_scale(n[5]));
        break;
    case OPERATION_RING:
        repeat(figure, index, n[0], vec(0, 0, 0), 360 / max_f(floorf(n[0]), 1), even_scale(1));
        break;
    case OPERATION_MIRROR:
        repeat(figure, index, 2, vec(0, 0, 0), 0, statement->subject == 0 ? vec(-1, 1, 1) : vec(1, -1, 1));
        break;
    case OPERATION_JOINT: {
        const Vec angles = figure->channels[statement->subject];
        const Transform moved = transform_move(space, vec_add(offset, figure->channels[statement->object]));
        enter(figure, index, index, transform_turn(moved, angles.z, angles.x, angles.y));
        break;
    }
    case OPERATION_WHEN: {
        const float value = figure->channels[statement->subject].x;
        if (value >= n[0] && (statement->number_count < 2 || value < n[1])) {
            enter(figure, index, index, space);
        }
        break;
    }
    default:
        pick(figure, index);
    }
}

static void run_statement(Figure *figure, Scope *scope)
{
    const uint32_t index = scope->next;
    const Statement *statement = &figure->script->statements[index];
    scope->next = statement->end;
    float n[MAX_STATEMENT_NUMBERS] = {0};
    for (uint32_t i = 0; i < statement->number_count; i++) {
        const Number number = figure->script->numbers.items[statement->first_number + i];
        // Held within bounds, as sizes can multiply from one `fit` to the next.
        const float sum = number.value + vec_dot(number.shares, scope->size);
        n[i] = min_f(max_f(sum, -MAX_MODEL_NUMBER), MAX_MODEL_NUMBER) +
               (number.spread != 0 ? number.spread * random_signed(&figure->random) : 0);
    }
    switch (statement->operation) {
    case OPERATION_SHAPE: {
        const ShapeOrder order = {statement->shape,       statement->cuts, scope->finish, scope->space, n,
                                  statement->number_count};
        // A stream of its own, so that what follows is the same however many numbers the shape draws.
        Random random = {.key = random_mix(random_next(&figure->random))};
        solids_add(&figure->solids, &order, &random);
        break;
    }
    case OPERATION_CROP:
        figure->statements_run += figure->solids.list.count / 16;
        solids_crop(&figure->solids, n[0], scope->finish);
        break;
    case OPERATION_MATERIAL:
        scope->finish = statement->finish;
        break;
    case OPERATION_WEAR:
        if (figure->dyes[statement->subject] != 0) {
            scope->finish = figure->script->statements[figure->dyes[statement->subject]].finish;
        }
        break;
    case OPERATION_DYE:
    case OPERATION_SET:
        figure_bind(figure, index);
        break;
    default:
        run_block(figure, index, n);
    }
}

static void end_block(Figure *figure, Scope *scope)
{
    if (scope->repeats == 0) {
        figure->depth--;
        return;
    }
    scope->repeats--;
    scope->next = scope->first;
    scope->finish = scope->first_finish;
    scope->space = placed(scope->space, scope->offset, scope->yaw, scope->stretch);
}

static void check_limits(Figure *figure, uint32_t statement)
{
    static const char *const FAULTS[] = {[SOLIDS_TOO_MANY] = "has more than 30000 solids",
                                         [SOLIDS_TOO_MANY_CUTTERS] = "has more than 512 cuts",
                                         [SOLIDS_TOO_FAR] = "reaches more than 1000 units from its origin"};
    if (figure->solids.fault != SOLIDS_FINE) {
        stop(figure, statement, FAULTS[figure->solids.fault]);
    } else if (++figure->statements_run > MAX_FIGURE_STATEMENTS) {
        stop(figure, statement, "runs more than 200000 statements");
    }
}

void figure_bind(Figure *figure, uint32_t statement)
{
    const Statement *binding = &figure->script->statements[statement];
    if (binding->operation == OPERATION_SET) {
        figure->parts[binding->subject] = binding->object == UINT32_MAX ? 0 : binding->object + 1;
    } else if (binding->operation == OPERATION_DYE) {
        figure->dyes[binding->subject] = statement;
    } else {
        for (uint32_t i = 0; i < binding->setting_count; i++) {
            const Setting *setting = &figure->script->settings.items[binding->first_setting + i];
            figure->channels[setting->channel] = setting->value;
        }
    }
}

void figure_begin(Figure *figure, uint32_t definition, Transform space)
{
    enter(figure, definition, definition, space);
}

bool figure_run(Figure *figure, int64_t *budget)
{
    while (figure->depth > 0 && *budget > 0) {
        Scope *scope = &figure->scopes[figure->depth - 1];
        const int64_t solids_before = figure->solids.list.count;
        const uint32_t statement = scope->next < scope->end ? scope->next : scope->first - 1;
        if (scope->next < scope->end) {
            run_statement(figure, scope);
        } else {
            end_block(figure, scope);
        }
        check_limits(figure, statement);
        *budget -= STATEMENT_COST + SOLID_COST * max_i64(figure->solids.list.count - solids_before, 0);
    }
    return figure->depth == 0;
}
