import com.anthropic.helpers.BetaMemoryToolHandler;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Optional;

/** The SDK hands each memory command to a method of its own; this turns it back into input. */
record Memory(JsonNode testCase) implements BetaMemoryToolHandler {
  @Override
  public String view(String path, Optional<List<Long>> viewRange) {
    ObjectNode input = command("view").put("path", path);
    viewRange.ifPresent(range -> range.forEach(input.putArray("view_range")::add));
    return call(input);
  }

  @Override
  public String create(String path, String fileText) {
    return call(command("create").put("path", path).put("file_text", fileText));
  }

  @Override
  public String strReplace(String path, String oldStr, String newStr) {
    return call(
        command("str_replace").put("path", path).put("old_str", oldStr).put("new_str", newStr));
  }

  @Override
  public String insert(String path, long line, String text) {
    return call(
        command("insert").put("path", path).put("insert_line", line).put("insert_text", text));
  }

  @Override
  public String delete(String path) {
    return call(command("delete").put("path", path));
  }

  @Override
  public String rename(String oldPath, String newPath) {
    return call(command("rename").put("old_path", oldPath).put("new_path", newPath));
  }

  private static ObjectNode command(String name) {
    return Protocol.object().put("command", name);
  }

  private String call(ObjectNode input) {
    return Protocol.call(testCase, "memory", input.toString()).asText();
  }
}
