/* An adapter in C for libipt's instruction decoder. It claims little, to stay short.
 *   cc adapter.c -o adapter $(pkg-config --cflags --libs ptconform-adapter) -lipt
 *   ptconform run -- ./adapter
 * If ptconform is built but not installed, first export PKG_CONFIG_PATH=.../build/lib/pkgconfig. */
#include <intel-pt.h>
#include <ptconform/adapter.h>

static int read_code(uint8_t *buffer, size_t size, const struct pt_asid *asid, uint64_t ip,
                     void *image)
{
    (void)asid;
    size = ptref_image_read(image, (struct ptref_space){0}, ip, buffer, size);
    return size ? (int)size : -pte_nomap;
}

static void list_instructions(struct pt_insn_decoder *decoder, struct ptc_sink *sink)
{
    int status = pt_insn_sync_forward(decoder);
    while (status >= 0) {
        struct pt_event event;
        struct pt_insn insn = {0};
        status = status & pts_event_pending ? pt_insn_event(decoder, &event, sizeof event)
                                            : pt_insn_next(decoder, &insn, sizeof insn);
        if (status == -pte_event_ignored) /* how libipt 2.2 announces some events */
            status = pts_event_pending;
        if (insn.iclass && !ptc_emit(sink, PTREF_RECORD(PTREF_INSN, {PTREF_KEY_IP, insn.ip})))
            return; /* the budget is spent */
    }
    if (status != -pte_eos)
        ptc_emit(sink, (struct ptref_record){PTREF_ERROR, .note = pt_errstr(pt_errcode(status))});
}

static enum ptc_status decode(const struct ptc_input *input, struct ptc_sink *sink)
{
    uint8_t *trace = (uint8_t *)input->trace;
    struct pt_config config = {sizeof config, trace, .end = trace + input->trace_size};
    struct pt_insn_decoder *decoder = pt_insn_alloc_decoder(&config);
    struct ptref_image *image = ptref_image_new();
    bool ready = decoder && image;
    for (size_t i = 0; ready && i < input->section_count; i++)
        ready = ptref_image_add(image, &input->sections[i]);
    if (ready && pt_image_set_callback(pt_insn_get_image(decoder), read_code, image) >= 0)
        list_instructions(decoder, sink);
    ptref_image_free(image);
    pt_insn_free_decoder(decoder);
    return ready ? PTC_OK : PTC_ADAPTER_FAILED;
}

const struct ptc_adapter ptc_adapter = {
    .name = "example",
    .views = "instructions",
    .features = "unfiltered,code32,mode-exec,ret-compression,timing,errors",
    .decode = decode,
};
