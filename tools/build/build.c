/* The units are made on several threads, and each writes its outputs at once, under temporary names. The results are
 * gathered in the order of the units, so that the index is the same whatever the threads do, and as early as that
 * allows, so that only a unit's paths and diagnostics stay in memory beside the index. Nothing is put in place until
 * all are done and none has an error. */
#include "tools/build/build.h"

#include "compiler/outputs.h"
#include "platform/parallel.h"
#include "support/files/path.h"
#include "tools/build/job.h"
#include "tools/common/embedded.h"
#include "tools/common/output.h"

typedef struct Build {
    Arena *arena;
    Project *project;
    const char *folder;
    FolderLock lock;
    Staging staging;
    Staging staged_outputs; /* kept apart until the end, since the index is put in place before them */
    Database database;
    VEC(BuildJob) jobs;
    Interner keys;
    Map job_of_key;
    OutputClaims outputs;
    PathList *sources;
    uint32_t made, written, removed;
    bool is_out_of_memory;
} Build;

/* Builds into one folder take turns, so the folder is made first. A build that fails removes it again, perhaps while
 * another waits for it, and that one then starts over. */
static void lock_folder(Build *build) {
    for (FileStatus before, after;;) {
        staging_make_folder(&build->staging, build->folder);
        if (system_status(build->folder, &before))
            return;
        system_lock_folder(&build->lock, build->folder);
        if (system_status(build->folder, &after) == 0 && after.identity == before.identity)
            return;
        system_unlock_folder(&build->lock);
    }
}

static void open_database(Build *build) {
    const char *path = path_join(build->arena, build->folder, INDEX_FILE);
    FileStatus status;
    FILE *file = system_status(path, &status) == 0 && status.kind == FILE_REGULAR ? system_open(path, "rb") : NULL;
    char *bytes = file ? database_buffer((size_t)status.size) : NULL;
    if (bytes)
        system_prefer_huge_pages(bytes, (size_t)status.size);
    size_t size = bytes ? fread(bytes, 1, (size_t)status.size, file) : 0;
    if (file)
        fclose(file);
    database_open(build->arena, &build->database, bytes, size, compiler_identity);
}

static BuildJob *find_job(const Build *build, const char *key) {
    Name name = intern_find(&build->keys, str_from(key));
    return name ? map_get(&build->job_of_key, name->id) : NULL;
}

static void plan_jobs(Build *build) {
    const Units *units = &build->project->units;
    build->jobs.items = NEW_ARRAY(build->arena, BuildJob, units->count);
    FOR_EACH (const Unit, unit, *units) {
        BuildJob *job = &build->jobs.items[build->jobs.count++];
        *job = (BuildJob){.unit = unit, .options = &build->project->options, .folder = build->folder};
        job->key = str_format(build->arena, "%s:%s", unit->front_end->language->name, unit->name);
        /* Two units of one name are legal if they write nothing alike. */
        while (find_job(build, job->key))
            job->key = str_format(build->arena, "%s+", job->key);
        map_put(build->arena, &build->job_of_key, intern(build->arena, &build->keys, str_from(job->key))->id, job);
    }
    FOR_EACH (const IndexedUnit, earlier, build->database.units) {
        BuildJob *job = find_job(build, earlier->key);
        if (!job)
            database_remove(&build->database, earlier->key);
        else if (build->database.trusted)
            job->earlier = earlier;
    }
}

static void run_job(void *context, size_t index) {
    Build *build = context;
    job_run(&build->jobs.items[index]);
}

static void gather(Build *build, BuildJob *job) {
    Arena *arena = build->arena;
    if (job->earlier && !job->skipped)
        database_remove(&build->database, job->key);
    database_insert(&build->database, job->key, buf_str(&job->rows));
    build->made += !job->skipped;
    build->written += job->staging.files.count;
    staging_adopt(&build->staged_outputs, &job->staging);
    FOR_EACH (const char *, source, job->sources)
        VEC_PUSH(arena, build->sources, str_copy(arena, str_from(*source)));
    if (job->module)
        VEC_PUSH(arena, &build->project->compilations, (Compilation){.module = job->module});
    job_finish(job, arena);
}

/* This may run on any thread, and a jump for lack of memory must not leave that thread. */
static void gather_guarded(void *context, size_t index) {
    Build *build = context;
    jmp_buf exhausted, *outer = build->arena->on_exhausted;
    build->arena->on_exhausted = &exhausted;
    if (setjmp(exhausted) == 0)
        gather(build, &build->jobs.items[index]);
    else
        build->is_out_of_memory = true;
    build->arena->on_exhausted = outer;
}

static void run_jobs(Build *build) {
    parallel_for_in_order(build->arena, build->jobs.count, build->project->threads, run_job, gather_guarded, build);
    if (build->is_out_of_memory)
        arena_exhausted(build->arena);
}

/* `other` is NULL for the index. */
static void report_collision(Build *build, const BuildJob *job, const Unit *other, const char *path) {
    Module *module = outputs_report_collision(&build->outputs, job->options->host, job->unit, other, path);
    VEC_PUSH(build->arena, &build->project->compilations, (Compilation){.module = module});
}

static void claim_outputs(Build *build, const BuildJob *job) {
    FOR_EACH (const IndexedOutput, output, job->outputs) {
        const Unit *other = outputs_claim(&build->outputs, job->unit, output->path);
        if (other) {
            report_collision(build, job, other, output->path);
            return;
        }
    }
}

/* One unit's file may also be where another needs a folder. */
static void check_folders(Build *build, const BuildJob *job) {
    const char *folder = job->outputs.count ? job->outputs.items[0].path : "";
    while (*(folder = path_folder(build->arena, folder))) {
        const Unit *other = outputs_owner(&build->outputs, folder);
        if (other || strcmp(folder, INDEX_FILE) == 0)
            report_collision(build, job, other, folder);
    }
}

static bool stays_inside(Arena *arena, const char *path) {
    return strcmp(path_normalise(arena, path), path) == 0 && path_stays_inside(path);
}

/* Only a file that is still what a build wrote is ours to remove. Folders go too, if that leaves them empty. */
static void remove_stale_outputs(Build *build) {
    Arena *arena = build->arena;
    FOR_EACH (const IndexedUnit, earlier, build->database.units) {
        FOR_EACH (const IndexedOutput, output, earlier->outputs) {
            if (outputs_include(&build->outputs, output->path) || !stays_inside(arena, output->path) ||
                !output_stands(build->folder, output))
                continue;
            build->removed += system_remove_file(path_join(arena, build->folder, output->path)) == 0;
            const char *folder = path_folder(arena, output->path);
            while (*folder && system_remove_folder(path_join(arena, build->folder, folder)) == 0)
                folder = path_folder(arena, folder);
        }
    }
}

/* The index goes into place first. Should the build be killed after that, the next one finds that the outputs are not
 * those recorded, and makes them again. */
static int write_outputs(Build *build, const char *depfile) {
    Arena *arena = build->arena;
    const PathList *sources = build->sources;
    Staging *staging = &build->staging;
    const char *index_path = path_join(arena, build->folder, INDEX_FILE);
    const char *misfit = depfile ? build_depfile_misfit(index_path, sources) : NULL;
    if (misfit)
        return console_error(STATUS_FAILED,
                             "a depfile cannot name `%s`: Make misreads `=`, `%%`, `;`, `|` and line breaks", misfit);
    Str index = database_finish(&build->database);
    if (!index.length)
        return console_error(STATUS_FAILED, "there is not enough memory for the index");
    staging_add(staging, index_path, index);
    staging_adopt(staging, &build->staged_outputs);
    if (depfile)
        output_stage(staging, depfile, build_depfile(build->project, index_path, sources));
    if (!staging->error)
        remove_stale_outputs(build);
    if (output_commit(staging) != STATUS_OK)
        return STATUS_FAILED;
    staging_sweep(staging);
    staging_sweep_tree(arena, build->folder);
    return STATUS_OK;
}

static void print_summary(const Build *build) {
    Buf line = {.arena = build->arena};
    buf_printf(&line, "%s: %u built, %u unchanged; %u file%s written, %u removed\n", build->folder, build->made,
               build->jobs.count - build->made, build->written + 1, build->written ? "s" : "", build->removed);
    console_write(project_prints_text(build->project) ? stdout : stderr, &line);
}

int build_project(Project *project, const char *folder, const char *depfile, PathList *sources) {
    Build build = {.arena = project->arguments->arena, .project = project, .folder = folder, .sources = sources};
    build.outputs.arena = build.staging.arena = build.staged_outputs.arena = build.arena;
    lock_folder(&build);
    build.outputs.ignores_case = fs_ignores_case(build.arena, folder);
    open_database(&build);
    project_link(project);
    plan_jobs(&build);
    run_jobs(&build);
    FOR_EACH (const BuildJob, job, build.jobs)
        claim_outputs(&build, job);
    FOR_EACH (const BuildJob, job, build.jobs)
        check_folders(&build, job);
    int status = project_report(project);
    if (status == STATUS_OK)
        status = write_outputs(&build, depfile);
    if (status == STATUS_OK) {
        print_summary(&build);
    } else {
        staging_adopt(&build.staging, &build.staged_outputs);
        staging_abandon(&build.staging);
    }
    database_close(&build.database);
    system_unlock_folder(&build.lock);
    return status;
}
